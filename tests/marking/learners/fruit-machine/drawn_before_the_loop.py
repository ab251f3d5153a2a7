# The reels are drawn once, so every go repeats the first.
import random

pence = 100
row = random.choices(["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"], k=3)
while True:
    pence -= 20
    print(*row)
    if row.count("Skull") > 1:
        pence = 0 if len(set(row)) == 1 else pence - 100
    elif len(set(row)) == 1:
        pence += 500 if row[0] == "Bell" else 100
    elif len(set(row)) == 2:
        pence += 50
    print("Credit", pence)
    if pence < 20 or input("Another? ") == "n":
        break
