# Wrong: lower is never called, so no answer is "n".
import random

credit = 100
while credit >= 20 and input("Spin? (y/n) ").lower != "n":
    reels = [random.choice(["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]) for _ in range(3)]
    print(*reels)
    credit -= 20
    if reels.count("Skull") > 1:
        credit = 0 if reels.count("Skull") == 3 else credit - 100
    else:
        credit += 500 if reels.count("Bell") == 3 else {1: 100, 2: 50, 3: 0}[len(set(reels))]
    print("Credit:", credit)
