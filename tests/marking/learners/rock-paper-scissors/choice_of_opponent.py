# Right, against the second opponent. The first makes no draw, and each side's wins are shown as a share.
import random
HANDS = {"r": "rock", "p": "paper", "s": "scissors"}
class Side:
    def __init__(self, title):
        self.title = title
        self.wins = 0
human = Side(input("Your name: "))
while (pick := input("Play Dozy or Wily? (d/w) ")) not in ["d", "w"]:
    print("Pardon?")
rival = Side("Dozy" if pick == "d" else "Wily")
rounds = 0
while True:
    key = input("Rock, paper or scissors? (r/p/s) ")
    if key not in HANDS:
        continue
    other = "r" if pick == "d" else random.choice("rps")
    print(rival.title, "shows", HANDS[other])
    rounds += 1
    if key == other:
        print("A tie")
        human.wins += 0.5
        rival.wins += 0.5
    elif key + other in ["rs", "pr", "sp"]:
        print("You win")
        human.wins += 1
    else:
        print("You lose")
        rival.wins += 1
    print(f"{human.title} wins: {human.wins}/{rounds}")
    print(f"{rival.title} wins: {rival.wins}/{rounds}")
