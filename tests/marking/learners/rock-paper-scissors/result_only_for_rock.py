# Only rock is told who has won. The computer's move is shown by its initial.
import random

while True:
    mine = input("r, p or s? ")
    theirs = random.choice("rps")
    print("The computer holds", theirs)
    if mine == theirs:
        print("A tie")
    elif mine == "r":
        print("You win" if theirs == "s" else "You lose")
    elif mine not in ["p", "s"]:
        break
