# Wrong: nothing calls play.
import random


def play():
    mine = input("rock, paper or scissors? ")
    print(mine, "against", random.choice(["rock", "paper", "scissors"]))
