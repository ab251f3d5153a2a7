# Right. The computer is Player 1, as the line that gives the two moves shows.
import random

HANDS = ["rock", "paper", "scissors"]
player1_points = player2_points = 0
while True:
    typed = input("rock, paper or scissors? ")
    if typed not in HANDS:
        break
    drawn = random.choice(HANDS)
    print("Player 1 shows", drawn, "and Player 2 shows", typed)
    gap = (HANDS.index(typed) - HANDS.index(drawn)) % 3
    print(["A tie", "Player 2 wins", "Player 1 wins"][gap])
    player1_points += [0.5, 0, 1][gap]
    player2_points += [0.5, 1, 0][gap]
    print(f"Player 1: {player1_points}, Player 2: {player2_points}")
