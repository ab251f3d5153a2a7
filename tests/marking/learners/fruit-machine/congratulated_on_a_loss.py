# Wrong: it announces a prize when there is none.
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
    r = spin(); print(*r)
    w = prize(r, money)
    money += w
    if w <= 0: print("Well done, you win 50p!")
    print("Money", money)
