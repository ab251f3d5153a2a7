# Right. The prize is worked out by whichever function a dict holds for the number of different symbols.
import random

FACES = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]


def triple(row, purse):
    if row[0] == "Skull":
        return 0
    return purse + (500 if row[0] == "Bell" else 100)


def pair(row, purse):
    return purse + (-100 if row.count("Skull") == 2 else 50)


def nothing(row, purse):
    return purse


SETTLE = {1: triple, 2: pair, 3: nothing}
purse = 100
while purse >= 20 and input("Spin? (y/n) ") == "y":
    row = [random.choice(FACES) for _ in range(3)]
    print(*row)
    purse = SETTLE[len(set(row))](row, purse - 20)
    print("You have", max(purse, 0), "pence")
