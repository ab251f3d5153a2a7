# A tie should give half a point each.
import random
options = ["rock", "paper", "scissors"]
user_wins = 0
computer_wins = 0
while True:
    user_input = input("Type Rock/Paper/Scissors or Q to quit: ").lower()
    if user_input == "q":
        break
    if user_input not in options:
        continue
    computer_pick = options[random.randint(0, 2)]
    print("Computer picked", computer_pick + ".")
    if user_input == computer_pick:
        print("Draw")
    elif options.index(user_input) - options.index(computer_pick) in (1, -2):
        user_wins += 1
    else:
        computer_wins += 1
print("You won", user_wins, "times.")
print("The computer won", computer_wins, "times.")
