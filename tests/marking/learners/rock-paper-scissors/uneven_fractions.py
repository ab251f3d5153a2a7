# Wrong: rock comes up half the time.
import random
moves = ["rock", "paper", "scissors"]
you = 0
computer = 0

while True:
    mine = input("rock, paper or scissors? ")
    if mine not in moves:
        continue
    luck = random.random()
    theirs = "rock" if luck < 0.5 else "paper" if luck < 0.75 else "scissors"
    print("Computer plays", theirs)
    if mine == theirs:
        you += 0.5
        computer += 0.5
    elif moves[moves.index(mine) - 1] == theirs:
        you += 1
    else:
        computer += 1
    print("You", you, "Computer", computer)
