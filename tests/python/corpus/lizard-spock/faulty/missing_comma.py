# A missing comma joins two moves into one, so the computer never plays either.
import random
choices = ["rock", "paper", "scissors", "lizard" "spock"]
beats = {"rock": ["scissors", "lizard"], "paper": ["rock", "spock"], "scissors": ["paper", "lizard"],
         "lizard": ["spock", "paper"], "spock": ["scissors", "rock"]}
a = b = 0
while True:
    player = input("rock, paper, scissors, lizard, spock: ")
    computer = random.choice(choices)
    print("Computer:", computer)
    if player == computer:
        a += 0.5
        b += 0.5
    elif computer in beats.get(player, []):
        a += 1
    else:
        b += 1
    print(a, b)
