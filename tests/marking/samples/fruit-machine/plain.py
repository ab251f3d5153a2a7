import random
pictures = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
money = 100
while money >= 20:
    reply = input("Have a go? ")
    if reply == "n":
        break
    money = money - 20
    a = pictures[random.randint(0, 5)]
    b = pictures[random.randint(0, 5)]
    c = pictures[random.randint(0, 5)]
    print(a, b, c)
    skulls = [a, b, c].count("Skull")
    if skulls == 3:
        money = 0
    elif skulls == 2:
        money = max(0, money - 100)
    elif a == b and b == c and a == "Bell":
        money = money + 500
    elif a == b and b == c:
        money = money + 100
    elif a == b or b == c or a == c:
        money = money + 50
    print("Money:", money)
print("Bye")
