# Wrong: the seed is set before each draw, so the computer never changes its move.
import random
moves = ["rock", "paper", "scissors"]
you = 0
computer = 0

while True:
    mine = input("rock, paper or scissors? ")
    if mine not in moves:
        continue
    random.seed(7)
    theirs = random.choice(moves)
    print("Computer plays", theirs)
    if mine == theirs:
        you += 0.5
        computer += 0.5
    elif moves[moves.index(mine) - 1] == theirs:
        you += 1
    else:
        computer += 1
    print("You", you, "Computer", computer)
