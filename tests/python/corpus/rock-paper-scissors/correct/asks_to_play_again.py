import random

def game(human_points=0, computer_points=0):
    human_play = input("Enter human play (rock, paper, scissors): ")
    while human_play not in ("rock", "paper", "scissors"):
        human_play = input("Enter human play (rock, paper, scissors): ")
    computer_play = random.choice(("rock", "paper", "scissors"))
    print("Computer plays", computer_play)
    loses_to = dict(rock="paper", paper="scissors", scissors="rock")
    if loses_to[computer_play] == human_play:
        human_points += 1
    elif loses_to[human_play] == computer_play:
        computer_points += 1
    else:
        human_points += .5
        computer_points += .5
    print("Human", human_points, "Computer", computer_points)
    if input("Play again? (y/n): ").lower() == "y":
        game(computer_points=computer_points, human_points=human_points)

game()
