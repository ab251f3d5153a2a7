import random

points = 0
going = True
while going:
    roll = random.randrange(6) + 1
    print(f"The die shows {roll}")
    if roll > 1:
        points = points + roll
        print(f"You have {points} so far")
        going = input("(r)oll or (h)old? ") == "r"
    else:
        print("Oh no, you are bust")
        points = 0
        going = False
print(f"You finished with {points} points")
