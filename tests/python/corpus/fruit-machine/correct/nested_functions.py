def game():
    import random
    credit = 100
    symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]

    def pay(amount):
        nonlocal credit
        credit = max(0, credit + amount)
        print("%+dp" % amount)

    def go():
        pay(-20)
        reels = sorted(random.choice(symbols) for i in range(3))
        print("%s, %s and %s" % tuple(reels))
        middle = reels[1]
        if reels[0] == reels[2]:
            pay(-credit if middle == "Skull" else 500 if middle == "Bell" else 100)
        elif middle in (reels[0], reels[2]):
            pay(-100 if middle == "Skull" else 50)

    while credit >= 20 and input("Go? (y/n) ") != "n":
        go()
        print("Credit %dp" % credit)


game()
