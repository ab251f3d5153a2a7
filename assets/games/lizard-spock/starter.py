# Rock-Paper-Scissors-Lizard-Spock
# This runs, but it is not much of a game yet. Finish one TODO, then check it.
import random

moves = ["rock", "paper", "scissors", "lizard", "Spock"]

human_score = 0.0
computer_score = 0.0
human = input("Enter human play (rock, paper, scissors, lizard, Spock): ")

while human in moves:
    # TODO: pick any of the moves at random.
    computer = "rock"
    print(f"Computer plays {computer}.")

    if human == computer:
        print("Tie.")
        # TODO: give half a point each.
    # TODO: otherwise work out who wins, say why, and give them a point.

    print(f"Score: Human {human_score}, Computer {computer_score}.")
    human = input("Enter human play (rock, paper, scissors, lizard, Spock): ")
