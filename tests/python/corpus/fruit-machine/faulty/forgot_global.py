# The function assigns to credit without `global`, so the first go crashes.
import random
credit = 100
symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]

def go():
    reels = random.choices(symbols, k=3)
    print(reels)
    credit = credit - 20
    if len(set(reels)) == 2:
        credit = credit + 50

while credit >= 20:
    print("You have", credit)
    if input("Spin? ") != "y":
        break
    go()
