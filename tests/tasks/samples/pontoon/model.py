import random

total = random.randint(1, 10) + random.randint(1, 10)
print("Your total is", total)
while total <= 21 and input("Twist or stick? (t/s) ") == "t":
    total += random.randint(1, 10)
    print("Your total is", total)
if total > 21:
    print("Bust. You lose")
else:
    dealer = random.randint(16, 21)
    print("The dealer has", dealer)
    if total > dealer:
        print("You win")
    else:
        print("You lose")
