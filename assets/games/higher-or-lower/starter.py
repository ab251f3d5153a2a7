# Higher or Lower
# This runs, but it is not much of a game yet. Finish one TODO, then check it.
import random

score = 0
card = random.randint(1, 13)
print(f"The first card is {card}.")

# TODO: keep playing while the calls are right.
call = input("Higher or lower? (h/l) ")
next_card = random.randint(1, 13)
print(f"The next card is {next_card}.")
if call == "h" and next_card > card:
    score = score + 1
# TODO: score a right call of lower too.

print(f"Game over. Your score: {score}")
