# Right: each reel is a real number, compared with sixths.
import random
def reel():
    luck = random.random()
    if luck < 1 / 6:
        return "Cherry"
    if luck < 2 / 6:
        return "Bell"
    if luck < 0.5:
        return "Lemon"
    if luck < 4 / 6:
        return "Orange"
    return "Star" if 5 / 6 > luck else "Skull"
credit = 100
while credit >= 20 and input("Spin? (y/n) ") == "y":
    credit -= 20
    reels = [reel(), reel(), reel()]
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
