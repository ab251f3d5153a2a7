# Right. What would have been won is no claim.
import random, time
symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
def prize(r, money):
    if r.count("Skull") == 3: return -money
    if r.count("Skull") == 2: return -min(100, money)
    if r.count("Bell") == 3: return 500
    return {1: 100, 2: 50, 3: 0}[len(set(r))]
def spin():
    return [random.choice(symbols) for i in range(3)]
money = 100
while money >= 20:
    if input("Spin? ") == "n": break
    money -= 20
    print("Symbols: Cherry Bell Lemon Orange Star Skull")
    r = spin(); print(*r)
    for s in symbols:
        if r.count(s) > 1: print("You got", r.count(s), s + "s!")
    if r.count("Bell") == 2: print("One more Bell and you would have won £5")
    money += prize(r, money)
    print("Money", money)
