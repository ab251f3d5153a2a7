# A part of a larger program.
import random


def duel(rounds):
    for turn in range(rounds):
        mine = input("rock, paper or scissors: ")
        print(mine, "against", random.choice(["rock", "paper", "scissors"]))
