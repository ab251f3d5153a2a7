# It cannot be marked: the other file decides the round, so it is more than decoration.
import random

import referee

mine = input("rock, paper or scissors? ")
if referee.wins(mine, random.choice(["rock", "paper", "scissors"])):
    print("You won")
