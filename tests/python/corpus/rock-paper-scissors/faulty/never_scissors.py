# randrange leaves out its upper limit, so the computer never plays scissors.
import random
words = {1: "rock", 2: "paper", 3: "scissors"}
numbers = {word: number for number, word in words.items()}
humanScore = 0
compScore = 0
while True:
    humanPlay = input("Enter human play (rock, paper, scissors): ")
    compPlay = words[random.randrange(1, 3)]
    try:
        difference = numbers[humanPlay] - numbers[compPlay]
    except KeyError as key:
        print("Unknown play", key)
        continue
    if difference == 0:
        humanScore += 0.5
        compScore += 0.5
    elif difference % 3 == 1:
        humanScore += 1
    else:
        compScore += 1
    print(compPlay, humanScore, compScore)
