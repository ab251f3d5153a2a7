# Right: the pounds are in one variable, and the pence in another.
import random
names = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
pounds = 1
pence = 0
while pounds > 0 or pence >= 20:
    print(f"You have £{pounds}.{pence:02}")
    if input("Spin? (y/n) ") != "y":
        break
    pence -= 20
    if pence < 0:
        pence += 100
        pounds -= 1
    reels = [random.choice(names) for _ in range(3)]
    print(*reels)
    skulls = reels.count("Skull")
    if skulls == 3 or (skulls == 2 and pounds == 0):
        pounds = 0
        pence = 0
    elif skulls == 2:
        pounds -= 1
    elif reels.count("Bell") == 3:
        pounds += 5
    elif len(set(reels)) == 1:
        pounds += 1
    elif len(set(reels)) == 2:
        pence += 50
    if pence >= 100:
        pence -= 100
        pounds += 1
print("You leave with", pounds, "pounds and", pence, "pence")
