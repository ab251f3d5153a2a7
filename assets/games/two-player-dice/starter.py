# Two-Player Dice
# Build it a step at a time. Write each step under its TODO.
import random


# One player's turn. It gives back their new score.
def take_turn(score):
    # TODO step 1: roll two dice.
    first = 2
    second = 3

    # Their total is added to the score.
    total = first + second
    score = score + total

    # TODO steps 3 and 4: even or odd.
    
    
    # TODO step 5: a double.
    
    
    # TODO step 6: never below 0.
    
    
    # The turn is over.
    return score


score1 = 0
score2 = 0

# TODO step 2: play five rounds.
for turn in range(1):
    # Each player has a turn.
    score1 = take_turn(score1)
    score2 = take_turn(score2)
    print(f"Player 1: {score1}, Player 2: {score2}")

# TODO step 8: settle a tie.


# TODO step 7: say who wins.


# That is the end of the game.
