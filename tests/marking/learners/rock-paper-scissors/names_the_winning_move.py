# Keeps no score. It names the move that wins, and the player knows whose that is.
import random

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
while True:
    mine = input("rock, paper or scissors: ")
    theirs = random.choice(list(BEATS))
    print("Against", theirs)
    if mine == theirs:
        print("Tie")
    else:
        print(mine if BEATS[mine] == theirs else theirs, "wins")
