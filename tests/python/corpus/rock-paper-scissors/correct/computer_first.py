# The computer chooses before the player is asked.
from random import randint

t = ["Rock", "Paper", "Scissors"]
playerScore, computerScore = 0, 0
player = False

while player == False:
    computer = t[randint(0,2)]
    player = input("Rock, Paper, Scissors? ").capitalize()
    if player == computer:
        print("Tie! I chose", computer, "too")
        playerScore, computerScore = playerScore + 1/2, computerScore + 1/2
    elif player == "Rock":
        if computer == "Paper":
            print("You lose!", computer, "covers", player)
            computerScore += 1
        else:
            print("You win!", player, "smashes", computer)
            playerScore += 1
    elif player == "Paper":
        if computer == "Scissors":
            print("You lose!", computer, "cut", player)
            computerScore += 1
        else:
            print("You win!", player, "covers", computer)
            playerScore += 1
    elif player == "Scissors":
        if computer == "Rock":
            print("You lose...", computer, "smashes", player)
            computerScore += 1
        else:
            print("You win!", player, "cut", computer)
            playerScore += 1
    else:
        print("That's not a valid play. Check your spelling!")
    print(playerScore, "-", computerScore)
    player = False
