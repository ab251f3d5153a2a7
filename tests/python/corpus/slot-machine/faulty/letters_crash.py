# Typing letters at the menu crashes it.
import random
name = input("Enter your name: ")
while name == "":
    name = input("Enter your name: ")
money = 5
input("Press Enter to pull the lever")
choice = 1
while choice == 1:
    money -= 1
    d = [random.choice(["Bar", "Cherry", "Dollar"]) for x in range(3)]
    print(d)
    if d[0] == d[1] == d[2]:
        money += 10
    elif len(set(d)) == 2:
        money += 1
    print(name, "you have", money)
    if money == 0:
        break
    choice = int(input("1 to spin or 2 to leave "))
    while choice > 2 or choice < 1:
        choice = int(input("1 to spin or 2 to leave "))
