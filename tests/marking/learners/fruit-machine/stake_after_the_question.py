# Right. Each go is paid for once the player has answered the question that follows it.
import random

FACES = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
purse = 100
going = True
while going and purse >= 20:
    row = [random.choice(FACES) for _ in range(3)]
    print(*row)
    if row.count("Skull") == 3:
        purse = 0
    elif row.count("Skull") == 2:
        purse -= 100
    elif row.count("Bell") == 3:
        purse += 500
    elif len(set(row)) == 1:
        purse += 100
    elif len(set(row)) == 2:
        purse += 50
    going = input("Another go? (y/n) ") == "y"
    purse -= 20
    print("You have", max(purse, 0), "pence")
