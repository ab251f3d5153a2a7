# The scores are set up and never used. Each round names the move that wins.
import random

HANDS = ["rock", "paper", "scissors"]
player_score = 0
computer_score = 0
while True:
    hand = input("rock, paper or scissors? ")
    if hand not in HANDS:
        continue
    other = random.choice(HANDS)
    print("Against", other)
    gap = (HANDS.index(hand) - HANDS.index(other)) % 3
    if gap != 0:
        print(hand if gap == 1 else other, "wins")
