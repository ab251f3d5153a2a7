import random


def judge(first, second):
    """Returns the points for each player."""
    match first, second:
        case ("rock", "scissors") | ("scissors", "paper") | ("paper", "rock"):
            return 1, 0
        case _ if first == second:
            return 0.5, 0.5
        case _:
            return 0, 1


def add_points(score, points):
    for i, extra in enumerate(points):
        score[i] += extra


def main():
    plays = ["rock", "paper", "scissors"]
    score = [0, 0]
    while True:
        human = ""
        while human not in plays:
            human = input("Enter human play (rock, paper, scissors): ").casefold()
        computer = random.choice(plays)
        print("Computer plays %s." % computer)
        add_points(score, judge(human, computer))
        parts = [who + " " + str(n).removesuffix(".0") for who, n in zip(["Human", "Computer"], score)]
        print("Score: " + ", ".join(parts) + ".\n")


main()
