# Keeps pounds in a float, so a player who holds exactly 20p can be turned away.
import random
symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
credit = 1.0
again = "y"
while again == "y" and credit >= 0.2:
    credit -= 0.2
    reels = [random.choice(symbols) for i in range(3)]
    print(reels)
    if reels.count("Skull") == 3:
        credit = 0
    elif reels.count("Skull") == 2:
        credit -= 1
    elif reels.count("Bell") == 3:
        credit += 5
    elif len(set(reels)) == 1:
        credit += 1
    elif len(set(reels)) == 2:
        credit += 0.5
    print("£", credit)
    if credit >= 0.2:
        again = input("Again? ")
