import random, sys
Credit = 100
Fruits = ("Cherry", "Bell", "Lemon", "Orange", "Star", "Skull")

def Menu():
    print("Credit: {}p".format(Credit))
    if Credit < 20:
        sys.exit("Out of money!")
    Choice = input("1) Roll\n2) Cash out\n> ")
    if Choice == "1":
        Roll()
    elif Choice == "2":
        print("You won {0}p. Bye!".format(Credit))
        sys.exit()
    else:
        print("Eh?")
        Menu()

def Roll():
    global Credit
    Credit -= 20
    One, Two, Three = random.choice(Fruits), random.choice(Fruits), random.choice(Fruits)
    print("[{}] [{}] [{}]".format(One, Two, Three))
    Check(One, Two, Three)
    Menu()

def Check(x, y, z):
    global Credit
    if x == y == z:
        if x == "Skull": Credit = 0
        elif x == "Bell": Credit += 500
        else: Credit += 100
    elif x == y or x == z:
        if x == "Skull": Credit -= 100
        else: Credit += 50
    elif y == z:
        if y == "Skull": Credit -= 100
        else: Credit += 50

Menu()
