# > puts the words in alphabetical order, which is not the game's.
import random
human_total = 0
computer_total = 0
while True:
    human = input("Enter human play (rock, paper, scissors): ")
    computer = random.choice(["rock", "paper", "scissors"])
    print(f"Computer plays {computer}.")
    if human > computer:
        human_total = human_total + 1
    elif human < computer:
        computer_total = computer_total + 1
    else:
        human_total = human_total + 0.5
        computer_total = computer_total + 0.5
    print(f"Score: Human {human_total}, Computer {computer_total}.")
