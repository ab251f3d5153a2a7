# Another brief: each go multiplies what is put in, and nothing is carried to the next.
import random

more = "y"
while more == "y":
    coins = int(input("Coins for this pull: "))
    row = [random.choice(["Bar", "Cherry", "Dollar"]) for _ in range(3)]
    print(*row)
    print("Out come", coins * [0, 9, 2, 0][len(set(row))])
    more = input("Pull again? (y/n) ")
