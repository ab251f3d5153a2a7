# The moves are numbered from 1, but the draw is from 0.
import random

NAMES = {1: "rock", 2: "paper", 3: "scissors"}
while True:
    mine = int(input("1 for rock, 2 for paper, 3 for scissors: "))
    theirs = random.randrange(3)
    if theirs in NAMES:
        print("The computer holds", NAMES[theirs])
    if mine == theirs:
        print("A tie")
    elif (mine, theirs) in [(1, 2), (2, 3), (3, 1)]:
        print("You lose")
    else:
        print("You win")
