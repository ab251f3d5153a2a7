# Right. The scores are in a list of objects, and a loop's variable holds each side in turn.
import random
HANDS = ["rock", "paper", "scissors"]
class Side:
    def __init__(self, title):
        self.title = title
        self.score = 0
sides = [Side("You"), Side("Computer")]
while True:
    mine = input("rock, paper or scissors: ")
    if mine not in HANDS:
        continue
    theirs = random.choice(HANDS)
    for who, hand in zip(sides, [mine, theirs]):
        print(who.title, "held out", hand)
    gap = (HANDS.index(mine) - HANDS.index(theirs)) % 3
    sides[0].score += [0.5, 1, 0][gap]
    sides[1].score += [0.5, 0, 1][gap]
    for side in sides:
        print(side.title, side.score)
