# Right. It counts in pence, and one line with a pound sign is printed only in debt.
import random

pence = 100
while pence >= 20:
    if input("Spin? ") != "y":
        break
    pence -= 20
    row = [random.choice(["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]) for reel in range(3)]
    print(*row)
    if row.count("Skull") == 3:
        pence = 0
    elif row.count("Skull") == 2:
        pence -= 100
    elif row.count("Bell") == 3:
        pence += 500
    elif len(set(row)) == 1:
        pence += 100
    elif len(set(row)) == 2:
        pence += 50
    if pence <= 0:
        print("You have £0.00")
    else:
        print(f"You have £{pence / 100:.2f} to spend on goes")
