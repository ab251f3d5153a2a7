# Right at one of its levels.
import random
M = ["rock", "paper", "scissors"]

level = ""
while level not in ("easy", "normal", "hard"):
    level = input("Difficulty (easy/normal/hard): ").lower()
you = cpu = 0
while True:
    p = input("Rock, paper or scissors? ").strip().lower()
    if p not in M: continue
    c = random.choice(M)
    if level == "easy" and random.randint(0, 1): c = M[(M.index(p) + 2) % 3]
    if level == "hard" and random.randint(0, 1): c = M[(M.index(p) + 1) % 3]
    print("CPU:", c)
    if p == c:
        you += .5; cpu += .5
    elif M.index(p) == (M.index(c) + 1) % 3:
        you += 1
    else:
        cpu += 1
    print("You", you, "CPU", cpu)
