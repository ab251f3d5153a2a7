# Keeps no score, and never shows the computer's move. Only the ties tell which number is which.
import random

KEYS = {"rock": 1, "paper": 2, "scissors": 3}
while True:
    mine = KEYS[input("rock, paper or scissors: ")]
    theirs = random.randint(1, 3)
    if mine == theirs:
        print("Tie")
    elif (mine - theirs) % 3 == 1:
        print("You win")
    else:
        print("You lose")
