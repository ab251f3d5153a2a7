import random

heads = 0
flips = int(input("How many flips? "))
for i in range(flips):
    side = random.choice(["Heads", "Tails"])
    print(side)
    if side == "Heads":
        heads += 1
print("Heads:", heads, "Tails:", flips - heads)
