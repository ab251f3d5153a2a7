import random

name = input("Name? ")
while name.isspace() or not name:
    name = input("Name? ")
balance = 5
print(name, "starts with", balance, "euro")
input("Enter to pull the lever")
option = "1"
while balance > 0:
    match option:
        case "1":
            balance -= 1
            print(name, "has", balance)
            drums = random.choices(["Bar", "Cherry", "Dollar"], [1, 1, 1], k=3)
            print("-{0[0]}- -{0[1]}- -{0[2]}-".format(drums))
            match len(set(drums)):
                case 1:
                    balance += 10
                case 2:
                    balance += 1
            print(name, "now has", balance)
        case "2":
            break
        case _:
            print(name, "must type 1 or 2")
    if balance != 0:
        option = input("1. Spin  2. Leave ")
print(name, "leaves with", balance)
