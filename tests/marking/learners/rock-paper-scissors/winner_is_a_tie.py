# The winners are right, and there is no score.
import random

HANDS = ["rock", "paper", "scissors"]
while True:
    mine = HANDS.index(input("rock, paper or scissors? "))
    theirs = random.randrange(3)
    print("The computer holds", HANDS[theirs])
    print("The winner is", ["a draw, so nobody won", "you", "the computer"][(mine - theirs) % 3])
