# Right: the stake is taken between two questions, and either lets the player leave.
import random
names = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
credit = 100
while credit >= 20:
    if input("Insert 20p? (y/n) ") != "y":
        break
    credit -= 20
    if input("Pull the lever? (y/n) ") != "y":
        credit += 20
        break
    reels = [random.choice(names) for _ in range(3)]
    print(*reels)
    skulls = reels.count("Skull")
    if skulls == 3:
        credit = 0
    elif skulls == 2:
        credit = max(0, credit - 100)
    elif reels.count("Bell") == 3:
        credit += 500
    elif len(set(reels)) == 1:
        credit += 100
    elif len(set(reels)) == 2:
        credit += 50
    print("Credit:", credit)
print("You leave with", credit)
