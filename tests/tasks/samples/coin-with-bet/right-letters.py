from random import randint
cash = 20
while cash != 0:
    stake = int(input(f"Balance £{cash}. How much will you stake? 0 quits: "))
    while stake > cash or stake < 0:
        stake = int(input("You can't stake that. Try again: "))
    if stake == 0:
        break
    pick = input("h or t: ")
    side = "h" if randint(0, 1) else "t"
    print("The coin shows", "Heads" if side == "h" else "Tails")
    cash += stake if pick == side else -stake
    print("Nice one, you won" if pick == side else "Unlucky, you lost")
print(f"Game over. Final balance £{cash}")
