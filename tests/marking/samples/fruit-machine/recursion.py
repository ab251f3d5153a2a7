from random import choice
import sys


def ask(cash):
    if cash < 0.2:
        print("You are broke")
        sys.exit()
    again = input("You have £" + str(cash) + ". Spin? (Yes/No) ")
    if again == "Yes":
        spin(cash)
    elif again == "No":
        print("Bye")
    else:
        ask(cash)


def spin(money):
    fruit = ("cherries", "bells", "lemons", "oranges", "stars", "skulls")
    x, y, z = choice(fruit), choice(fruit), choice(fruit)
    print(x, y, z)
    money = round(money - 0.2, 2)
    if x == y == z == "skulls":
        ask(0)
    elif [x, y, z].count("skulls") == 2:
        ask(round(money - 1, 2))
    elif x == y == z == "bells":
        input("JACKPOT! Hit enter to collect")
        ask(round(money + 5, 2))
    elif x == y == z:
        ask(round(money + 1, 2))
    elif x == y or y == z or x == z:
        ask(round(money + 0.5, 2))
    else:
        ask(money)


ask(1.0)
