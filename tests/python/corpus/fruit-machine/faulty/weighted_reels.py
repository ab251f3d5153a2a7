# The reels are not uniform.
import random
names = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
odds = [0.25, 0.1, 0.2, 0.2, 0.15, 0.1]
credit = 100
while credit >= 20 and input("Enter to spin, x to leave ") != "x":
    credit -= 20
    row = random.choices(names, weights=odds, k=3)
    print(row[0], row[1], row[-1])
    if row.count("Skull") > 1:
        credit = 0 if row.count("Skull") == 3 else credit - 100
    elif len(set(row)) < 3:
        credit += 50 if len(set(row)) == 2 else 500 if "Bell" in row else 100
    print(f"{credit:,}p")
