# Wrong: the scores are set up and then forgotten. Its winners are right.
import random

player_score = 0
computer_score = 0
beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
while True:
    mine = input("rock, paper or scissors? ")
    if mine not in beats:
        break
    theirs = random.choice(list(beats))
    print("Against you:", theirs)
    print("A tie" if mine == theirs else "You won" if beats[mine] == theirs else "You lost")
