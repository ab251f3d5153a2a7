import random

secret = random.choice(["school", "python", "banana"])
board = ["_"] * len(secret)
misses = 0
print(" ".join(board))
while "_" in board and misses < 5:
    c = input("Guess a letter: ")
    if c in secret:
        for i in range(len(secret)):
            if secret[i] == c:
                board[i] = c
    else:
        misses += 1
        print("You have", 5 - misses, "lives")
    if misses < 5:
        print(" ".join(board))
print("You won!" if misses < 5 else "You lost, the word was " + secret)
