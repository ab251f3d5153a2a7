# The variable takes the module's name, so the second round crashes.
import random

MOVES = ["rock", "paper", "scissors"]
while True:
    mine = MOVES.index(input("rock, paper or scissors: "))
    random = random.randint(0, 2)
    print("Computer plays", MOVES[random])
    print(["Tie", "You win", "You lose"][(mine - random) % 3])
