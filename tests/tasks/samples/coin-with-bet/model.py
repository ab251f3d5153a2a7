import random
money = 20
while money > 0:
    print("You have", money)
    bet = int(input("Bet (0 to stop): "))
    if bet == 0:
        break
    if bet < 0 or bet > money:
        print("Invalid bet")
        continue
    call = input("Heads or tails? ").lower()
    coin = random.choice(["heads", "tails"])
    print("It is", coin)
    if call == coin:
        print("You win!")
        money += bet
    else:
        print("You lose!")
        money -= bet
print("You finish with", money)
