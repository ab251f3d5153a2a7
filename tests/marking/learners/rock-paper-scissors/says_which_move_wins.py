# Wrong: it keeps no score, and says which move wins but not whose it was.
import random
beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
while True:
    mine = input("rock, paper or scissors? ")
    if mine not in beats:
        break
    theirs = random.choice(list(beats))
    if mine == theirs:
        print("A tie")
    else:
        better = mine if beats[mine] == theirs else theirs
        print(better, "is stronger than", beats[better])
