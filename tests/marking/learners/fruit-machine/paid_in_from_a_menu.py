# Another brief: the machine starts empty, and money is paid in from a menu.
import random
names = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
credit = 0
while True:
    choice = input("1 spin, 2 add money, 3 quit: ")
    if choice == "3":
        break
    if choice == "2":
        credit += int(input("How many pence? "))
    if choice != "1":
        continue
    if credit < 20:
        print("Add some money first")
        continue
    credit -= 20
    reels = [random.choice(names) for _ in range(3)]
    print(*reels)
    skulls = reels.count("Skull")
    if skulls == 3:
        credit = 0
    elif skulls == 2:
        credit = max(0, credit - 100)
    elif reels.count("Bell") == 3:
        credit += 500
    elif len(set(reels)) == 1:
        credit += 100
    elif len(set(reels)) == 2:
        credit += 50
    print("Credit:", credit)
