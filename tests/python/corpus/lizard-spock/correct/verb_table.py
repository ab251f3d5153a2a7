import random

VERBS = {
    ("rock", "scissors"): "crushes",
    ("rock", "lizard"): "crushes",
    ("paper", "rock"): "covers",  # the classic
    ("paper", "Spock"): "disproves",
    ("scissors", "paper"): "cuts",
    ("scissors", "lizard"): "decapitates",
    ("lizard", "Spock"): "poisons",
    ("lizard", "paper"): "eats",
    ("Spock", "scissors"): "smashes",
    ("Spock", "rock"): "vaporizes",
}
MOVES = ["rock", "paper", "scissors", "lizard", "Spock"]
human_score = computer_score = 0

while True:
    human = input("Enter human play (rock, paper, scissors, lizard, Spock): ")
    if human not in MOVES:
        continue
    computer = random.choice(MOVES)
    print(f"Computer plays {computer}.")
    if (human, computer) in VERBS:
        print(human[0].upper() + human[1:], VERBS[human, computer], computer + ".")
        print("Human wins.")
        human_score += 1
    elif (computer, human) in VERBS:
        print(computer[0].upper() + computer[1:], VERBS[computer, human], human + ".")
        print("Computer wins.")
        computer_score += 1
    else:
        print("Tie.")
        human_score += 0.5
        computer_score += 0.5
    print(f"Score: Human {human_score:g}, Computer {computer_score:g}.\n")
