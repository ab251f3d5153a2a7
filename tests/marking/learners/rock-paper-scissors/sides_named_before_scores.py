# Right. Both sides are named before either score.
import random
M = ["rock", "paper", "scissors"]
def judge(p, c): return (M.index(p) - M.index(c)) % 3

you = cpu = 0
while True:
    p = input("Your move: ").strip().lower()
    if p == "quit": break
    if p not in M: continue
    c = random.choice(M)
    j = judge(p, c)
    you += [.5, 1, 0][j]; cpu += [.5, 0, 1][j]
    print("Computer plays", c)
    if j: print(["", p + " beats " + c, c + " beats " + p][j].capitalize())
    print(["No winner this time", "The computer loses", "You didn't win"][j])
    print("Score (you-computer):", you, "-", cpu)
