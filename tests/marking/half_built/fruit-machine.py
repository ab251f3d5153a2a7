# Fruit Machine
# This runs, but it is not much of a game yet. Finish one TODO, then check it.
import random

symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]

credit = 100  # in pence
answer = input("Spin for 20p? (y/n) ")

# TODO: also stop when the player cannot pay for a go.
while answer == "y":
    # TODO: take the 20p.

    reel1 = random.choice(symbols)
    # TODO: spin these two reels as well.
    reel2 = "Bell"
    reel3 = "Lemon"
    print(reel1, reel2, reel3)

    # TODO: pay for two alike and three alike. Bells and Skulls are special.

    print(f"You have {credit}p.")
    answer = input("Spin again? (y/n) ")

print(f"You leave with {credit}p.")
