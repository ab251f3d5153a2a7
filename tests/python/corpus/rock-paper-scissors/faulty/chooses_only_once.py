# The computer chooses outside the loop, so it plays the same move for ever.
import random
computer = random.choice(["rock", "paper", "scissors"])
h = c = 0
while True:
    human = input("Enter human play (rock, paper, scissors): ")
    print("Computer plays", computer)
    if human == computer:
        h += 0.5; c += 0.5
    elif (human, computer) in {("rock", "scissors"), ("paper", "rock"), ("scissors", "paper")}:
        h += 1
    else:
        c += 1
    print("Score: Human", h, "Computer", c)
