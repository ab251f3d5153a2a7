import random

victims = {
    "rock": {"scissors", "lizard"},
    "paper": {"rock", "spock"},
    "scissors": {"paper", "lizard"},
    "lizard": {"spock", "paper"},
    "spock": {"scissors", "rock"},
}
used = {move: 0 for move in victims}
you, machine = 0, 0

while True:
    mine = input("Your move (%s) or quit: " % "/".join(victims.keys())).strip().lower()
    if mine == "quit":
        break
    elif mine not in victims.keys():
        close = [move for move in victims if mine and move.startswith(mine[0])]
        print("Did you mean", " or ".join(close) or "something else", "?")
    else:
        its = random.choice([*victims])
        used[mine] += 1
        you += 0.5 if mine == its else its in victims[mine]
        machine += 0.5 if mine == its else mine in victims[its]
        print(its, you, machine)

for move, times in sorted(used.items(), key=lambda entry: (-entry[1], entry[0])):
    print(f"{move:<10}{'*' * times}")
