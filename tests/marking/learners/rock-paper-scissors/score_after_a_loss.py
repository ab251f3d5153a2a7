# Ties score nothing, and only the winner's score is shown. The computer's follows the words "You lost".
import random

HANDS = ["rock", "paper", "scissors"]
mine = 0
theirs = 0
while True:
    hand = input("rock, paper or scissors? ")
    if hand not in HANDS:
        continue
    other = random.choice(HANDS)
    print("Against", other)
    gap = (HANDS.index(hand) - HANDS.index(other)) % 3
    if gap == 0:
        print("A tie")
    elif gap == 1:
        mine += 1
        print("You won that one. You have won", mine, "in all")
    else:
        theirs += 1
        print("You lost that one. The computer has won", theirs, "in all")
