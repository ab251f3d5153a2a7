import random
hands = ["rock", "paper", "scissors", "lizard", "spock"]
table = [[1, 0, 2, 2, 0], [2, 1, 0, 0, 2], [0, 2, 1, 2, 0], [0, 2, 0, 1, 2], [2, 0, 2, 0, 1]]
human = 0
computer = 0
while True:
    pick = hands.index(input("Your hand? ").lower())
    other = random.randint(0, 4)
    print("Against " + hands[other])
    human = human + table[pick][other] / 2
    computer = computer + 1 - table[pick][other] / 2
    print(human, computer)
