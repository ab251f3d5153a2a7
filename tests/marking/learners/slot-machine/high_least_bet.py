# Another brief: a deposit, and a bet that is more than a small deposit allows.
import random

funds = 0
while funds <= 0:
    typed = input("Pay in how much? ")
    funds = int(typed) if typed.isdigit() else 0
while input("Enter to spin, q to stop? ") != "q":
    bet = 0
    while not 50 <= bet <= min(funds, 200):
        typed = input("Bet, from 50 to 200? ")
        bet = int(typed) if typed.isdigit() else 0
    drums = [random.choice(["Bar", "Cherry", "Dollar"]) for _ in range(3)]
    print(*drums)
    funds += 9 * bet if len(set(drums)) == 1 else -bet
    print("Balance:", funds)
