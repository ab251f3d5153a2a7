# Wrong: the last line is printed whatever happened.
import random

mine = input("rock, paper or scissors? ")
theirs = random.choice(["rock", "paper", "scissors"])
print("Against you:", theirs)
if mine == theirs:
    print("A tie")
if (mine, theirs) in [("rock", "scissors"), ("paper", "rock"), ("scissors", "paper")]:
    print("You won")
print("You lost")
