import random


def go(name, score):
    input(name + ", hit Enter ")
    one = random.randint(1, 6)
    two = random.randint(1, 6)
    print("The dice show", one, "and", two)
    score += one + two
    if (one + two) % 2 == 0:
        score += 10
    else:
        print("Odd, so you lose 5 points")
        score -= 5
    if one == two:
        three = random.randint(1, 6)
        print("A third die shows", three)
        score += three
    score = max(score, 0)
    print(name, "has", score, "points")
    return score


def game(ann, bob):
    first = second = 0
    for _ in range(5):
        first = go(ann, first)
        second = go(bob, second)
    left, right = first, second
    while left == right:
        left = random.randint(1, 6)
        right = random.randint(1, 6)
    print(ann if left > right else bob, "wins")


game(input("First name: "), input("Second name: "))
