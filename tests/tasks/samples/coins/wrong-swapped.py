import random

h = t = 0
for n in range(int(input("Number of tosses: "))):
    if random.randint(0, 1) == 1:
        print("It landed on heads")
        h += 1
    else:
        print("It landed on tails")
        t += 1
print("You got", t, "heads and", h, "tails")
