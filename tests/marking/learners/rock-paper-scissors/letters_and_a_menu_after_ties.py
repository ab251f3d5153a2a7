# Moves are letters, the draw comes first, and only a tie leads back to the menu. No score is kept.
import random

while True:
    print("R is rock, P is paper and S is scissors")
    theirs = random.choice(["R", "P", "S"])
    mine = input("Move: ").upper()
    if mine not in ["R", "P", "S"]:
        continue
    print("Computer:", theirs)
    if mine == theirs:
        print("A tie")
        continue
    print("You win" if mine + theirs in ["RS", "PR", "SP"] else "You lose")
    break
