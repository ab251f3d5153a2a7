# Keeps no score. Neither name says which side it is.
import random

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
while True:
    first = input("rock, paper or scissors: ")
    second = random.choice(list(BEATS))
    print("Against", second)
    if first == second:
        print("Tie")
    elif BEATS[first] == second:
        print("Fox won")
    else:
        print("Owl won")
