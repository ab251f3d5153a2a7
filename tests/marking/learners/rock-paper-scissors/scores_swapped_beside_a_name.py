# Wrong. Each score is shown as the other side's, and the computer has a name of its own.
import random
HANDS = ["rock", "paper", "scissors"]
player_score = computer_score = 0
while True:
    mine = input("rock, paper or scissors: ")
    if mine not in HANDS:
        continue
    theirs = random.choice(HANDS)
    print("Clank has", theirs)
    gap = (HANDS.index(mine) - HANDS.index(theirs)) % 3
    player_score += [0.5, 1, 0][gap]
    computer_score += [0.5, 0, 1][gap]
    print("You", computer_score, "Clank", player_score)
