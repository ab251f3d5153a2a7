# Guess the Number
# This runs, but it is not much of a game yet. Finish one TODO, then check it.
import random

# TODO: pick any number from 1 to 100.
secret = 50

# TODO: keep asking until the guess is right, and count the tries.
guess = int(input("Your guess: "))
if guess < secret:
    print("Too low.")
# TODO: say when it is too high.

# TODO: at the end, tell the player how many tries they took.
