import random
import time

accounts = {"amira": "kite42", "ben": "otter"}


def sign_in(number):
    for attempt in range(3):
        user = input(f"Player {number} username: ")
        password = input("Password: ")
        if user in accounts and accounts[user] == password:
            print("Welcome", user)
            return user
        print("Those details are not recognised.")
    exit()


def turn(name, total):
    input(name + ", hit Enter ")
    dice = [random.randint(1, 6), random.randint(1, 6)]
    print(name, "threw a", dice[0], "and a", dice[1])
    points = sum(dice)
    points += 10 if points % 2 == 0 else -5
    if dice[0] == dice[1]:
        bonus = random.randint(1, 6)
        print("Double! Bonus die:", bonus)
        points += bonus
    total = max(0, total + points)
    print("That round was worth", points)
    print(name + "'s total is", total)
    time.sleep(1)
    return total


one = sign_in(1)
two = sign_in(2)
first = second = 0
for number in range(1, 6):
    print("ROUND", number)
    first = turn(one, first)
    second = turn(two, second)
while first == second:
    first = random.randint(1, 6)
    second = random.randint(1, 6)
print("The winner is", one if first > second else two)
