# Fruit Machine
# Build it a step at a time. Write each step under its TODO.
import random

symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
credit = 100  # in pence
answer = input("Spin for 20p? (y/n) ")

# TODO step 10: stop when the money runs out.
while answer == "y":
    # TODO steps 1 and 2: spin the reels.
    
    
    # TODO step 3: take the stake.
    
    
    # Each go starts with no prize.
    prize = 0

    # TODO steps 4 and 5: spot a pair.
    
    
    # TODO step 6: three alike.
    
    
    # TODO step 7: the jackpot.
    
    
    # TODO step 8: an unlucky pair.
    
    
    # TODO step 9: lose it all.
    
    
    # Pay the prize, and ask again.
    credit = credit + prize
    if credit < 0:
        credit = 0
    print(f"You have {credit}p.")
    answer = input("Spin again? (y/n) ")

print(f"You leave with {credit}p.")
