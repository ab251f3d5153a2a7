import random

BEATS = {"rock": ("crushes", "scissors"), "paper": ("covers", "rock"), "scissors": ("cuts", "paper")}
scores = {"human": 0, "computer": 0}


def tidy(score):
    return int(score) if score == int(score) else score


try:
    while True:
        human = input(f"Enter human play ({', '.join(BEATS)}): ").strip().lower()
        if human not in BEATS:
            print("That is not a play.")
            continue
        computer = random.choice(list(BEATS))
        print(f"Computer plays {computer}.")
        if human == computer:
            print("Tie.")
            for player in scores:
                scores[player] += 0.5
        else:
            winner, move = ("human", human) if BEATS[human][1] == computer else ("computer", computer)
            verb, loser = BEATS[move]
            print(f"{move.capitalize()} {verb} {loser}.")
            print(f"{winner.title()} wins.")
            scores[winner] += 1
        print(f"Score: Human {tidy(scores['human'])}, Computer {tidy(scores['computer'])}.\n")
except (KeyboardInterrupt, EOFError):
    print("\nGoodbye.")
