# Guess the Number
# Build it a step at a time. Write each step under its TODO.
import random

# TODO step 1: pick the secret.
secret = 50

# Nothing has been guessed yet.
guess = 0
tries = 0

# TODO step 4: keep asking.
while guess == 0:
    # Ask for a guess.
    guess = int(input("Your guess: "))

    # TODO steps 2 and 3: give a hint.
    
    
    # TODO step 6: count the try.
    
    
    # Then round again.

# TODO steps 5 and 7: tell the player that they are right.


# That is the end of the game.
