# Right. "Credit + 50" is a change, not the credit.
import random, time
symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
def prize(r, money):
    if r.count("Skull") == 3: return -money
    if r.count("Skull") == 2: return -min(100, money)
    if r.count("Bell") == 3: return 500
    return {1: 100, 2: 50, 3: 0}[len(set(r))]
def spin():
    return [random.choice(symbols) for i in range(3)]
print("You have £1. Each go costs 20p.")
print("If you run out of money the game ends. Three skulls and you have no money left!")
print("Your balance: £1.00")
money = 100
total = 0
while money >= 20:
    if input("Spin? ") == "n": break
    money -= 20
    print("Credit -20p")
    r = spin(); print(*r)
    w = prize(r, money)
    money += w
    if w > 0:
        total += w
        print("Credit +", w)
        print("You have won", total, "p so far")
    print("Balance:", money)
print("Thanks for playing. You leave with", money, "p. Come back when you have no money worries")
