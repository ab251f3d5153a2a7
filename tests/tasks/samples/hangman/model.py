import random

word = random.choice(["python", "banana", "school"])
guessed = ""
lives = 5
while True:
    shown = ""
    for letter in word:
        shown += letter if letter in guessed else "_"
    print(shown)
    if shown == word:
        print("You win")
        break
    guess = input("Letter: ")
    guessed += guess
    if guess not in word:
        lives -= 1
        print("Lives left:", lives)
        if lives == 0:
            print("You lose. It was", word)
            break
