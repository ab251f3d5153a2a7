# A win joins a number to text without str, and crashes.
import random
name = input("What's your name? ")
balance = 5
input("Press Enter")
while balance > 0:
    balance -= 1
    one = random.choice(["Bar", "Cherry", "Dollar"])
    two = random.choice(["Bar", "Cherry", "Dollar"])
    three = random.choice(["Bar", "Cherry", "Dollar"])
    print(one, two, three)
    if one == two == three:
        balance += 10
        print("Jackpot! You have " + balance)
    elif one == two or two == three or one == three:
        balance += 1
    if balance > 0 and input("1 to go on, 2 to stop ") == "2":
        break
