import random

balance = 5
name = input("Please enter your name: ")
while name.strip() == "":
    name = input("Your name cannot be blank. Please enter your name: ")
print("Welcome " + name + "! Your balance is €" + str(balance))
print(name + ", each spin costs €1. Two alike return €1 and three alike win €10.")
input(name + ", press Enter to pull the lever")
playing = True
while playing == True:
    balance = balance - 1
    print(name + ", your balance is now €" + str(balance))
    drum1 = random.choice(["BAR", "CHERRY", "DOLLAR"])
    drum2 = random.choice(["BAR", "CHERRY", "DOLLAR"])
    drum3 = random.choice(["BAR", "CHERRY", "DOLLAR"])
    print("-" * 30)
    print("-" + drum1 + "- -" + drum2 + "- -" + drum3 + "-")
    print("-" * 30)
    if drum1 == drum2 and drum2 == drum3:
        print("#" * 30)
        print(name + ", you won €10!")
        print("#" * 30)
        balance = balance + 10
    elif drum1 == drum2 or drum2 == drum3 or drum1 == drum3:
        print("#" * 30)
        print(name + ", you get your €1 back!")
        print("#" * 30)
        balance = balance + 1
    print(name + ", your new balance is €" + str(balance))
    if balance == 0:
        playing = False
    else:
        choice = input(name + ", enter 1 to spin again or 2 to leave: ")
        while choice != "1" and choice != "2":
            choice = input(name + ", that is not valid. Enter 1 or 2: ")
        if choice == "2":
            playing = False
print("Goodbye " + name + ", you leave with €" + str(balance))
