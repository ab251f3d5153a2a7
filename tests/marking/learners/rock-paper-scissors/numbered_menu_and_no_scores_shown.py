# Three rounds. The scores are kept but never shown, and ties score nothing. The numbers in the menu are no scores.
import random

HANDS = ["rock", "paper", "scissors"]
player_score = 0
computer_score = 0
for _ in range(3):
    print("0 is rock, 1 is paper and 2 is scissors")
    hand = int(input())
    other = random.randint(0, 2)
    print("The computer plays", HANDS[other])
    if hand == other:
        print("A tie")
    elif (hand - other) % 3 == 1:
        print("You win")
        player_score += 1
    else:
        print("You lose")
        computer_score += 1
