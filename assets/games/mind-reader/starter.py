# Mind Reader
# Build it a step at a time. Write each step under its TODO.
import random

moves = ["rock", "paper", "scissors"]
human_score = 0.0
computer_score = 0.0
rocks = 0
papers = 0
snips = 0  # scissors
human = input("Enter human play (rock, paper, scissors): ")

while human in moves:
    # TODO step 1: let the computer pick.
    computer = "rock"

    # TODO steps 7 and 8: beat the favourite.
    
    
    # Show the computer's move.
    print(f"Computer plays {computer}.")

    # TODO steps 2 to 4: score the round.
    
    
    # TODO steps 5 and 6: count the move.
    
    
    # Show the scores, and ask again.
    print(f"Score: Human {human_score}, Computer {computer_score}.")
    human = input("Enter human play (rock, paper, scissors): ")
