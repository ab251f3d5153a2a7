import random
money = 0
name = ""
while len(name) < 2:
    name = input("Who's playing? ")
def setup():
    global money
    money = 5
setup()
while True:
    money -= 1
    input("Enter for drum 1"); d1 = random.choice(["Bar","Cherry","$"]); print(d1)
    input("Enter for drum 2"); d2 = random.choice(["Bar","Cherry","$"]); print(d2)
    input("Enter for drum 3"); d3 = random.choice(["Bar","Cherry","$"]); print(d3)
    if d1==d2==d3: money += 10
    elif d1==d2 or d2==d3 or d1==d3: money += 1
    print(name, money)
    if not money: break
    while True:
        a = input("1/2")
        if a in ["1","2"]: break
    if a == "2": break
