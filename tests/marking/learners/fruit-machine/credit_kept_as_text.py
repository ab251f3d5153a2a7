# Right. The credit is kept as text, and leaving must be confirmed.
import random
symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
money = "1.00"
while float(money) >= 0.2:
    print("Your balance is £" + money)
    if input("Play? (y/n) ") == "n":
        if input("Are you sure you want to quit? (y/n) ") == "y":
            break
        continue
    m = float(money) - 0.2
    r = [random.choice(symbols) for i in range(3)]
    print(*r)
    if r.count("Skull") == 3: m = 0
    elif r.count("Skull") == 2: m -= 1
    elif r.count("Bell") == 3: m += 5
    elif len(set(r)) == 1: m += 1
    elif len(set(r)) == 2: m += .5
    money = "%.2f" % max(m, 0)
print("You leave with £" + money)
