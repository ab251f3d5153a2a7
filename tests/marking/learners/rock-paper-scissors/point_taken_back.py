# Wrong: a tie scores nothing. It gives both sides a point, and takes it back from any that has not won.
import random
beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
human = 0
computer = 0
while True:
    mine = input("rock, paper or scissors? ")
    if mine not in beats:
        break
    theirs = random.choice(list(beats))
    human += 1
    computer += 1
    if beats[mine] != theirs:
        human -= 1
    if beats[theirs] != mine:
        computer -= 1
    print("Computer plays", theirs)
    print("Human", human, "Computer", computer)
