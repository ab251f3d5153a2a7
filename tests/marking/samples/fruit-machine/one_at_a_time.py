import random
names = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
total = 100
going = True
while going:
    if total < 20:
        if input("Out of money. New game? y/n ") != "y":
            break
        total = 100
    total -= 20
    seen = {}
    for turn in range(3):
        item = random.choice(names)
        print(item, end=" ")
        seen[item] = seen.get(item, 0) + 1
    print()
    if seen.get("Skull", 0) == 3:
        total = 0
    elif seen.get("Skull", 0) == 2:
        total -= 100
    elif seen.get("Bell", 0) == 3:
        total += 500
    elif len(seen) == 1:
        total += 100
    elif len(seen) == 2:
        total += 50
    print(random.choice(["Nice one.", "Well, well.", "Phew."]), "Total:", total)
    if total >= 20:
        going = input("Press Enter for another, or type stop: ") != "stop"
