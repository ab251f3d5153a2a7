# Right. The sides are called the first player and the second.
import random

HANDS = ["rock", "paper", "scissors"]
first_player_points = second_player_points = 0
while (typed := input("rock, paper or scissors? ")) in HANDS:
    drawn = random.choice(HANDS)
    print("The first player shows", typed, "and the second player shows", drawn)
    mark = [0.5, 1, 0][(HANDS.index(typed) - HANDS.index(drawn)) % 3]
    first_player_points += mark
    second_player_points += 1 - mark
    print("First player:", first_player_points, "Second player:", second_player_points)
