# Every round crashes, so no move is treated differently from nonsense.
import random

while True:
    mine = input("rock, paper or scissors: ")
    theirs = random.choice(["rock", "paper", "scissors"])
    print("Computer plays " + theirs + " in round " + 1)
