# Higher or Lower
# Build it a step at a time. Write each step under its TODO.
import random

# TODO step 1: deal the first card.
card = 3

# Play for as long as the calls are right.
score = 0
right = True
while right:
    call = input("Higher or lower? (h/l) ")

    # TODO step 2: deal the next card.
    next_card = 3

    # A call is wrong, unless a test below finds that it is right.
    right = False

    # TODO steps 3 and 4: spot a right call.
    
    
    # TODO step 5: change the card to beat.
    
    
    # TODO step 7: score a right call.
    
    
    # Then round again.

# TODO step 6: tell the score.
print("Game over.")

# That is the end of the game.
