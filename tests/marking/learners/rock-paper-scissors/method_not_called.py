# Wrong: a method without its brackets is always true, so whatever is not a tie is a win.
import random


class Round:
    def __init__(self, mine):
        self.mine = mine
        self.theirs = random.choice(["rock", "paper", "scissors"])

    def is_won(self):
        return self.mine + self.theirs in ["rockscissors", "paperrock", "scissorspaper"]


while True:
    move = input("rock, paper or scissors? ")
    if move not in ["rock", "paper", "scissors"]:
        break
    latest = Round(move)
    print("Computer plays", latest.theirs)
    if latest.theirs == move:
        print("A tie")
    elif latest.is_won:
        print("You win")
    else:
        print("You lose")
