# Right. Its last line is about the match, not the round.
import random
M = ["rock", "paper", "scissors"]

you = cpu = 0
while True:
    p = input("Rock, paper or scissors? ").strip().lower()
    if p == "stop": break
    if p not in M: continue
    c = random.choice(M)
    print("CPU:", c)
    if p == c:
        you += .5; cpu += .5
    elif M.index(p) == (M.index(c) + 1) % 3:
        you += 1
    else:
        cpu += 1
    print("You", you, "CPU", cpu)
    if you == cpu: print("It's a draw so far")
    elif you > cpu: print("You lead")
    else: print("CPU leads")
