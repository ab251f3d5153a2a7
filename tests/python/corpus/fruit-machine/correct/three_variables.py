import random

symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
credit = 100
print("Welcome to the fruit machine! You have 100p")
play = input("Do you want to spin? (y/n) ")
while play == "y" and credit >= 20:
    credit = credit - 20
    a = random.choice(symbols)
    b = random.choice(symbols)
    c = random.choice(symbols)
    print(a, b, c)
    if a == "Skull" and b == "Skull" and c == "Skull":
        print("Three skulls. You lose everything")
        credit = 0
    elif (a == "Skull" and b == "Skull") or (a == "Skull" and c == "Skull") or (b == "Skull" and c == "Skull"):
        print("Two skulls. You lose £1")
        credit = credit - 100
    elif a == "Bell" and b == "Bell" and c == "Bell":
        print("JACKPOT")
        credit = credit + 500
    elif a == b and b == c:
        print("You win £1")
        credit = credit + 100
    elif a == b or b == c or a == c:
        print("You win 50p")
        credit = credit + 50
    print("You have " + str(credit) + "p")
    if credit >= 20:
        play = input("Do you want to spin? (y/n) ")
print("Game over")
