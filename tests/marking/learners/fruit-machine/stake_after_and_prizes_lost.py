# Wrong. Prizes never reach the credit. The stake is taken after the question, and leaving empties the credit.
import random
FRUIT = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
credit = 100
while credit > 0:
    print([random.choice(FRUIT) for _ in range(3)])
    reply = input("More? (y/n) ")
    credit -= 20
    if reply == "n":
        credit = 0
