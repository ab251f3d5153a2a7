# Right. It empties one list of reels and fills it again.
import random
reels = []
symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
credit = 100
while credit >= 20 and input("Spin for 20p? (y/n) ") == "y":
    credit -= 20
    reels.clear()
    for i in range(3):
        reels.append(random.choice(symbols))
    print(" ".join(reels))
    before = credit
    if reels.count("Skull") == 3:
        credit = 0
    elif reels.count("Skull") == 2:
        credit = max(0, credit - 100)
    elif reels.count("Bell") == 3:
        credit += 500
    elif len(set(reels)) == 1:
        credit += 100
    elif len(set(reels)) == 2:
        credit += 50
    print("You have " + str(credit) + "p")
