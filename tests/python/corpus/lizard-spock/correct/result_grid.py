import random
names = ["Rock", "Paper", "Scissors", "Lizard", "Spock"]
#        R    P    S    L    Sp
grid = [[0.5, 0,   1,   1,   0],    # Rock
        [1,   0.5, 0,   0,   1],    # Paper
        [0,   1,   0.5, 1,   0],    # Scissors
        [0,   1,   0,   0.5, 1],    # Lizard
        [1,   0,   1,   0,   0.5]]  # Spock
Human = 0
Computer = 0
while True:
    Move = input("Rock, Paper, Scissors, Lizard, Spock: ").title()
    if names.count(Move) == 0:
        print("Pick one of", names)
    else:
        Reply = names[random.randint(0, 4)]
        Points = grid[names.index(Move)][names.index(Reply)]
        Human = Human + Points
        Computer = Computer + (1 - Points)
        print("I chose", Reply)
        print("Human".ljust(10, "."), Human)
        print("Computer".ljust(10, "."), Computer)
