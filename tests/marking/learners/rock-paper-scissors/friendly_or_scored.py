# Right, in its second mode. The first keeps no score.
import random
HANDS = ["rock", "paper", "scissors"]
while (mode := input("Type f for a friendly or m for a match: ")) not in ["f", "m"]:
    print("Pardon?")
if mode == "m":
    print("Every round counts")
you = computer = 0
while True:
    mine = input("rock, paper or scissors: ")
    if mine not in HANDS:
        continue
    theirs = random.choice(HANDS)
    gap = (HANDS.index(mine) - HANDS.index(theirs)) % 3
    print("I have", theirs + ".", ["A tie", "You win", "You lose"][gap])
    if mode == "m":
        you += [0.5, 1, 0][gap]
        computer += [0.5, 0, 1][gap]
        print("You", you, "Computer", computer)
