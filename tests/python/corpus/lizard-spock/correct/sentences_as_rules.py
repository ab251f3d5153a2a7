import random

RULES = """Scissors cuts paper
Paper covers rock
Rock crushes lizard
Lizard poisons Spock
Spock smashes scissors
Scissors decapitates lizard
Lizard eats paper
Paper disproves Spock
Spock vaporizes rock
Rock crushes scissors""".splitlines()


def rule_for(winner, loser):
    for rule in RULES:
        first, _, last = rule.lower().split()
        if [first, last] == [winner, loser]:
            return rule + "."
    return ""


moves = sorted({rule.split()[0].lower() for rule in RULES})
human_score, computer_score = 0, 0
while True:
    human = input("Enter human play (rock, paper, scissors, lizard, Spock): ").lower()
    if human in moves:
        computer = random.choice(moves)
        won, lost = rule_for(human, computer), rule_for(computer, human)
        print("Computer plays " + computer + ".", won or lost or "Tie.", sep="\n")
        human_score += 1 if won else 0 if lost else 0.5
        computer_score += 1 if lost else 0 if won else 0.5
        print("Score: Human", human_score, "Computer", computer_score)
