# Two-Player Dice
# This runs, but it is not much of a game yet. Finish one TODO, then check it.
import random


# Gives the player's new score.
def take_turn(score):
    first = random.randint(1, 6)
    second = random.randint(1, 6)
    print(f"You rolled {first} and {second}.")
    # TODO: add 10 for an even total, or take 5 for an odd one.
    # TODO: roll one more die for a double, and never go below 0.
    return score + first + second


# TODO: play five rounds.
score1 = take_turn(0)
score2 = take_turn(0)
print(f"Player 1: {score1}, Player 2: {score2}")

# TODO: settle a tie, and say who wins.
