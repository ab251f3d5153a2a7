import random

sticks = 15
while True:
    print("Sticks left:", sticks)
    take = int(input("Take 1, 2 or 3: "))
    while take < 1 or take > 3 or take > sticks:
        take = int(input("Not allowed. Take 1, 2 or 3: "))
    sticks -= take
    if sticks == 0:
        print("You lose")
        break
    take = min(random.randint(1, 3), sticks)
    print("The computer takes", take)
    sticks -= take
    if sticks == 0:
        print("You win")
        break
