import random, time
def get_name():
    n = input("Enter your name: ")
    if n.strip() == "":
        print("Invalid")
        return get_name()
    return n.title()
def spin():
    for _ in range(5):
        print(random.choice(["BAR","CHERRY","DOLLAR"]), end="\r"); time.sleep(.1)
    return [random.choice(["BAR","CHERRY","DOLLAR"]) for _ in range(3)]
def payout(r):
    return 10 if len(set(r))==1 else 1 if len(set(r))==2 else 0
name = get_name()
bal = 5.0
won = 0
while bal > 0:
    c = input(f"{name}, spin? (Y/N) ").upper()
    if c not in ("Y","N"):
        input("Bad choice. Press Enter.")
        continue
    if c == "N":
        if input("Are you sure? (Y/N) ").upper() == "Y": break
        continue
    r = spin()
    p = payout(r)
    won += p
    bal = bal - 1 + p
    print(*r, f"{name} €{bal:.2f}")
print("won", won)
input("Press enter to exit")
