# Two separate ifs, so three alike also collect the prize for two.
import random
def spin_drum():
    return ["Bar", "Cherry", "Dollar"][random.randint(1, 3) - 1]
balance = 5
name = " "
while name.strip() == "":
    name = input("Your name: ")
input("Press Enter to start")
while balance > 0:
    balance -= 1
    left = spin_drum()
    middle = spin_drum()
    right = spin_drum()
    print(f"-{left}- -{middle}- -{right}-")
    if left == middle == right:
        balance += 10
    if left == middle or middle == right or left == right:
        balance += 1
    print(f"{name} has €{balance}")
    if balance == 0:
        break
    answer = None
    while answer not in ["1", "2"]:
        answer = input("1 or 2? ")
    if answer == "2":
        break
