# Right. The computer's move is a third of nine values, and is never kept by name.
import random
HANDS = ["rock", "paper", "scissors"]
you = computer = 0
while True:
    mine = input("rock, paper or scissors: ")
    if mine not in HANDS:
        continue
    luck = random.randint(0, 8)
    print("Computer plays", HANDS[luck // 3])
    you += [0.5, 1, 0][(HANDS.index(mine) - luck // 3) % 3]
    computer += [0.5, 0, 1][(HANDS.index(mine) - luck // 3) % 3]
    print("You", you, "Computer", computer)
