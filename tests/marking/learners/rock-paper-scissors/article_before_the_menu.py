# Keeps no score. The "a" in its prompt is no key.
import random

while True:
    mine = int(input("Have a go! Rock = 1, Paper = 2, Scissors = 3: "))
    theirs = random.randint(1, 3)
    print("I have", ["rock", "paper", "scissors"][theirs - 1])
    print(["Tie", "You win", "I win"][(mine - theirs) % 3])
