# Right. The prompt offers "rok", and anything that is not on offer loses.
import random
beats = {"rok": "scissors", "paper": "rok", "scissors": "paper"}
you = computer = 0
while True:
    mine = input("rok, paper or scissors? ")
    theirs = random.choice(list(beats))
    print("Computer:", theirs)
    if mine == theirs:
        you, computer = you + 0.5, computer + 0.5
    elif beats.get(mine) == theirs:
        you += 1
    else:
        computer += 1
    print("You", you, "Computer", computer)
