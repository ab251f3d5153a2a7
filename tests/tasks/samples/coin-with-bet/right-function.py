import random
def get_bet(purse):
    while True:
        b = int(input("Your wager, or 0 to leave: "))
        if 0 <= b <= purse:
            return b
        print("Must be between 0 and", purse)
purse = 20
print("Coins:", purse)
while purse > 0:
    b = get_bet(purse)
    if b == 0:
        break
    purse -= b
    guess = input("Call it, heads or tails: ")
    flip = "heads" if random.random() < 0.5 else "tails"
    if guess == flip:
        purse += 2 * b
        print(flip, "- correct call")
    else:
        print(flip, "- wrong call")
    print("Coins:", purse)
print("Bye")
