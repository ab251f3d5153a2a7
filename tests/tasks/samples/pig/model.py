import random

total = 0
while True:
    die = random.randint(1, 6)
    print("You rolled", die)
    if die == 1:
        total = 0
        print("Bust!")
        break
    total += die
    print("Total:", total)
    if input("Roll again? (y/n) ") != "y":
        break
print("Final score:", total)
