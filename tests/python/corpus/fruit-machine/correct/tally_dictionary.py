import random as r

items = "Cherry Bell Lemon Orange Star Skull".split()
balance = 100
going = True

while going:
    balance -= 20
    result = r.choices(items, k=3)
    print(*result, sep=" - ")
    tally = {}
    for thing in result:
        tally[thing] = tally.get(thing, 0) + 1
    best = max(tally, key=tally.get)
    times = tally[best]
    if best == "Skull" and times > 1:
        balance = 0 if times == 3 else balance - 100
    elif times == 3:
        balance += {"Bell": 500}.get(best, 100)
    elif times == 2:
        balance += 50
    print(f"Balance: £{balance/100:.2f}")
    going = balance >= 20 and input("Again? Y/N ").upper().startswith("Y")
else:
    print("Thanks for playing")
