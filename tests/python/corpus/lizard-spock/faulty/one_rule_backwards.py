# Here Spock beats the lizard.
import random

def winner(p1, p2):
    if p1 == p2:
        return 0
    elif p1 == "rock":
        return 1 if p2 == "scissors" or p2 == "lizard" else 2
    elif p1 == "paper":
        return 1 if p2 == "rock" or p2 == "spock" else 2
    elif p1 == "scissors":
        return 1 if p2 == "paper" or p2 == "lizard" else 2
    elif p1 == "lizard":
        return 1 if p2 == "paper" else 2
    elif p1 == "spock":
        return 2 if p2 == "paper" else 1

human_score = 0
computer_score = 0
while True:
    human = input("Enter human play (rock, paper, scissors, lizard, spock): ")
    computer = random.choice(["rock", "paper", "scissors", "lizard", "spock"])
    result = winner(human, computer)
    if result == 0:
        human_score += 0.5
        computer_score += 0.5
    elif result == 1:
        human_score += 1
    elif result == 2:
        computer_score += 1
    print(computer, result, human_score, computer_score)
