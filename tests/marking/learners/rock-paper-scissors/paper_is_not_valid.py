# The branch for paper is missing, so paper is turned away unless it ties. No score is kept.
import random

while True:
    theirs = random.choice(["rock", "paper", "scissors"])
    mine = input("rock, paper or scissors? ")
    if mine == theirs:
        print("A tie")
    elif mine == "rock":
        print("You win against" if theirs == "scissors" else "You lose against", theirs)
    elif mine == "scissors":
        print("You win against" if theirs == "paper" else "You lose against", theirs)
    else:
        print("That move is not valid")
