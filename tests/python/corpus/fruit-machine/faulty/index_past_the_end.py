# randint includes its upper limit, so this sometimes crashes.
import random
things = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
credit = 100
while credit >= 20 and input("Play? y/n ") == "y":
    credit -= 20
    got = [None] * 3
    for i in range(0, 3):
        got[i] = things[random.randint(0, len(things))]
    print(got)
    most = max(got, key=got.count)
    n = got.count(most)
    if n == 3:
        credit = 0 if most == "Skull" else credit + (500 if most == "Bell" else 100)
    if n == 2:
        credit += -100 if most == "Skull" else 50
    print(credit)
