# Right. Its goodbye works out favourite moves from two histories.
import random
from collections import Counter
log = []
log2 = []
moves = ["rock", "paper", "scissors"]
you = cpu = 0
while True:
    mine = input("rock, paper, scissors or q: ")
    if mine == "q":
        break
    if mine not in moves:
        continue
    theirs = random.choice(moves)
    print("Computer plays", theirs)
    gap = (moves.index(mine) - moves.index(theirs)) % 3
    you += [0.5, 1, 0][gap]
    cpu += [0.5, 0, 1][gap]
    print(["A tie", "You win", "You lose"][gap])
    print("You", you, "Computer", cpu)
    log.append(mine)
    log2.append(theirs)
if log:
    print("Favourite", Counter(log).most_common(1)[0][0], Counter(log2).most_common(1)[0][0])
