# Wrong: it never says who has won, which matters more than that it does not take "paper".
import random
moves = ["rock", "papper", "scissors"]
mine = input("rock, paper or scissors? ")
if mine == "rock" or mine == "papper" or mine == "scissors":
    print("Computer plays", random.choice(moves))
