# Another brief: it takes a bet. The balance is printed just above the question, and would be taken as an answer.
import random

chips = 100
while chips > 0:
    print("Chips:", chips)
    wager = int(input("Wager: "))
    chips -= wager
    row = [random.choice(["Bar", "Cherry", "Dollar"]) for _ in range(3)]
    print(*row)
    if input("More? ") != "yes":
        break
