# The first and third reels are never compared.
from random import choice
Symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
Money = 100
while Money >= 20:
    if input("Spin? ") == "no":
        exit()
    Money = Money - 20
    R1 = choice(Symbols); R2 = choice(Symbols); R3 = choice(Symbols)
    print(R1, R2, R3, sep="|")
    if (R1 == R2) & (R2 == R3):
        if R1 == "Bell":
            Money = Money + 500
        elif R1 == "Skull":
            Money = 0
        else:
            Money = Money + 100
    elif [R1, R2, R3].count("Skull") == 2:
        Money = Money - 100
    elif (R1 == R2) | (R2 == R3):
        Money = Money + 50
    print("Money", Money)
