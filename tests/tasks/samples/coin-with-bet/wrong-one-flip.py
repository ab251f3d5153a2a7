import random
m = 20
f = random.choice(["heads", "tails"])
while m > 0:
    print("Money:", m)
    b = int(input("Stake (0 ends): "))
    if b == 0:
        break
    if b < 0 or b > m:
        print("Not allowed")
        continue
    c = input("heads/tails: ")
    print(f)
    if c == f:
        print("Won")
        m += b
    else:
        print("Lost")
        m -= b
print("Money:", m)
