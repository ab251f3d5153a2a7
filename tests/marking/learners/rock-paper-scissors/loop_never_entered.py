# Wrong. A text is never equal to True, so no round is played.
import random
you = computer = 0
mine = input("rock, paper or scissors? ")
while mine == True:
    print("I have", random.choice(["rock", "paper", "scissors"]))
    print("You", you, "Computer", computer)
