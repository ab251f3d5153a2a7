import random

WORDS = {"r": "Rock", "p": "Paper", "s": "Scissors"}
wins = losses = ties = 0


def turn():
    global wins, losses, ties
    ai = random.choice("rps")
    me = ""
    while me not in WORDS:
        me = input("(R)ock, (P)aper or (S)cissors? ").lower()
    print(WORDS[me], "v", WORDS[ai])
    if me == ai:
        ties += 1
    elif me + ai in ("rs", "pr", "sp"):
        wins += 1
    else:
        losses += 1
    print("Human {} Computer {}".format(wins + ties / 2, losses + ties / 2))
    if input("Again? [y/n] ") == "y":
        turn()


name = input("Who are you? ")
turn()
