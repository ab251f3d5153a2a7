import random
hands = ["rock", "paper", "scissors"]
mine = 0
yours = 0
while True:
    pick = input("Your hand? ")
    other = hands[random.randint(0, 2)]
    print("I show " + other)
    gap = (hands.index(pick) - hands.index(other)) % 3
    if gap == 0:
        mine = mine + 0.5
        yours = yours + 0.5
    elif gap == 1:
        yours = yours + 1
    else:
        mine = mine + 1
    print("You", yours, "Computer", mine)
