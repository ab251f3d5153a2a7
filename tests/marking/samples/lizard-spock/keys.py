import random
NAMES = {"r": "rock", "p": "paper", "s": "scissors", "l": "lizard", "k": "Spock"}
BEATS = {"r": "sl", "p": "rk", "s": "pl", "l": "pk", "k": "rs"}
points = {"you": 0, "cpu": 0}
while True:
    key = input("[r]ock [p]aper [s]cissors [l]izard Spoc[k] [q]uit: ")
    if key == "q":
        break
    if key not in NAMES:
        continue
    cpu = random.choice(list(NAMES))
    print("The computer has", NAMES[cpu])
    if key == cpu:
        points["you"] += 0.5
        points["cpu"] += 0.5
    else:
        points["you" if cpu in BEATS[key] else "cpu"] += 1
    print(points)
