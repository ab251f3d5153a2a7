# Right: the stake is taken before the question, and given back to a player who leaves.
import random
names = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
credit = 100
while credit >= 20:
    credit -= 20
    if input("Coin in. Enter to pull, q to quit: ") == "q":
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
