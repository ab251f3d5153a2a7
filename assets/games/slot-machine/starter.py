# Slot Machine
# Build it a step at a time. Write each step under its TODO.
import random

symbols = ["BAR", "CHERRY", "DOLLAR"]
balance = 5  # in euros

# TODO steps 8 and 9: ask for the name.
name = "Player"

# Play for as long as the choice is 1.
input("Press Enter to pull the lever. ")
choice = "1"
while choice == "1":
    # TODO steps 1 and 2: spin the drums.
    
    
    # TODO step 3: take the stake.
    
    
    # Each go starts with no prize.
    prize = 0

    # TODO steps 4 and 5: spot a pair.
    
    
    # TODO step 6: three alike.
    
    
    # Pay the prize.
    balance = balance + prize
    print(f"{name}, your balance is €{balance}.")

    # TODO step 7: stop when the money runs out.
    choice = input("Enter 1 to spin again or 2 to leave: ")

    # TODO step 10: insist on 1 or 2.
    
    
    # Then round again.

print(f"{name}, you leave with €{balance}.")
