# Wrong. It keeps no score. A move that is not on offer is tested two thousand times, and never asked again.
import random
HANDS = ["rock", "paper", "scissors"]
mine = input("rock, paper or scissors: ")
for _ in range(2000):
    for hand in HANDS:
        if mine == hand:
            theirs = random.choice(HANDS)
            print("I have", theirs + ".", ["A tie", "You win", "You lose"][(HANDS.index(mine) - HANDS.index(theirs)) % 3])
            mine = input("rock, paper or scissors: ")
