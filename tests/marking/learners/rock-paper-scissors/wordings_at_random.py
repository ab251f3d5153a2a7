# The winners are right, each in one of several wordings, and there is no score.
import random

HANDS = ["rock", "paper", "scissors"]
TIES = ["Snap", "A tie", "Level pegging", "Nothing in it"]
WINS = ["Bravo", "You win", "Nicely done", "Splendid", "Good call"]
LOSSES = ["Alas", "You lose", "Hard luck", "Oh dear", "The ogre won"]
while True:
    mine = HANDS.index(input("rock, paper or scissors? "))
    theirs = random.randrange(3)
    print("The computer holds", HANDS[theirs])
    print(random.choice([TIES, WINS, LOSSES][(mine - theirs) % 3]))
