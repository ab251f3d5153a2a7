import random

human_score = 0
computer_score = 0
while True:
    human = input("Enter human play (rock, paper, scissors): ")
    number = random.randint(1, 3)
    if number == 1:
        computer = "rock"
    elif number == 2:
        computer = "paper"
    else:
        computer = "scissors"
    print("Computer plays " + computer + ".")
    if human == computer:
        print("Tie.")
        human_score += 0.5
        computer_score += 0.5
    elif human == "rock" and computer == "scissors":
        print("Rock crushes scissors.\nHuman wins.")
        human_score += 1
    elif human == "rock" and computer == "paper":
        print("Paper covers rock.\nComputer wins.")
        computer_score += 1
    elif human == "paper" and computer == "rock":
        print("Paper covers rock.\nHuman wins.")
        human_score += 1
    elif human == "paper" and computer == "scissors":
        print("Scissors cuts paper.\nComputer wins.")
        computer_score += 1
    elif human == "scissors" and computer == "paper":
        print("Scissors cuts paper.\nHuman wins.")
        human_score += 1
    elif human == "scissors" and computer == "rock":
        print("Rock crushes scissors.\nComputer wins.")
        computer_score += 1
    print("Score: Human %g, Computer %g." % (human_score, computer_score))
    print()
