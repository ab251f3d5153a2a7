# Mind Reader
# This runs, but it is not much of a game yet. Finish one TODO, then check it.
import random

moves = ["rock", "paper", "scissors"]
# TODO: keep a count of how often the human has played each move.

human_score = 0.0
computer_score = 0.0
human = input("Enter human play (rock, paper, scissors): ")

while human in moves:
    # TODO: predict the human's move from the counts, then play what beats it.
    computer = "rock"
    print(f"Computer plays {computer}.")

    if human == computer:
        print("Tie.")
        # TODO: give half a point each.
    # TODO: otherwise work out who wins, say why, and give them a point.

    print(f"Score: Human {human_score}, Computer {computer_score}.")
    human = input("Enter human play (rock, paper, scissors): ")
