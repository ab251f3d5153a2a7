# It keeps no score. Its one counter limits the rounds that the player does not win.
import random

beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
rounds_used = 0
while rounds_used < 3:
    mine = input("Rock, paper or scissors? ")
    if mine not in beats:
        continue
    other = random.choice(list(beats))
    print("The computer plays", other)
    if beats[mine] == other:
        print("You win")
        break
    print("A tie" if mine == other else "The ogre takes it")
    rounds_used += 1
