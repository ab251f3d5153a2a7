# Right. The number that it asks for is of goes, and is no bet.
import random
symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
money = 100
print("How many spins would you like?")
while money >= 20:
    n = int(input("Number of spins (0 to quit): "))
    if n == 0: break
    for _ in range(n):
        if money < 20: break
        money -= 20
        r = [random.choice(symbols) for i in range(3)]
        print(*r)
        if r.count("Skull") == 3: money = 0
        elif r.count("Skull") == 2: money -= 100
        elif r.count("Bell") == 3: money += 500
        elif len(set(r)) == 1: money += 100
        elif len(set(r)) == 2: money += 50
        print("Money:", max(money, 0))
