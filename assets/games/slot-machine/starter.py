# Slot Machine
# This runs, but it is not much of a game yet. Finish one TODO, then check it.
import random

symbols = ["BAR", "CHERRY", "DOLLAR"]

balance = 5  # in euros
# TODO: ask for the player's name until it is not blank, and use it in every message.
input("Press Enter to pull the lever. ")

choice = "1"
while choice != "2":
    # TODO: take the €1, and say what is left.

    drum1 = random.choice(symbols)
    # TODO: spin these two drums as well.
    drum2 = "CHERRY"
    drum3 = "DOLLAR"
    print(f"-{drum1}- -{drum2}- -{drum3}-")

    # TODO: pay for two alike and three alike.

    print(f"Your balance is €{balance}.")
    # TODO: do not ask a player with no money, and ask again unless the answer is 1 or 2.
    choice = input("Enter 1 to spin again or 2 to leave: ")

print(f"You leave with €{balance}.")
