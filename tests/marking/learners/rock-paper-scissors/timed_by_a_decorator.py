# Right. Its decorator only times the game.
import random
import time

HANDS = ["rock", "paper", "scissors"]


def timed(work):
    def run(*values):
        began = time.time()
        work(*values)
        print("Seconds:", time.time() - began)

    return run


@timed
def play():
    you = computer = 0
    while (typed := input("rock, paper or scissors? ")) in HANDS:
        drawn = random.choice(HANDS)
        gap = (HANDS.index(typed) - HANDS.index(drawn)) % 3
        you += [0.5, 1, 0][gap]
        computer += [0.5, 0, 1][gap]
        print("The computer holds", drawn)
        print("You", you, "Computer", computer)


play()
