# Rock-Paper-Scissors-Lizard-Spock
# Build it a step at a time. Write each step under its TODO.
import random

moves = ["rock", "paper", "scissors", "lizard", "Spock"]
human_score = 0.0
computer_score = 0.0
human = input("Enter human play (rock, paper, scissors, lizard, Spock): ")

while human in moves:
    # TODO step 1: let the computer pick.
    computer = "rock"

    # Show the computer's move.
    print(f"Computer plays {computer}.")

    # TODO steps 2 to 8: score the round.
    
    
    # Show the scores, and ask again.
    print(f"Score: Human {human_score}, Computer {computer_score}.")
    human = input("Enter human play (rock, paper, scissors, lizard, Spock): ")
