# Right, but it uses modules that the arcade lacks, for a banner and a log. It also plays a sound.
import logging
import random

import bigletters
from playsound import playsound

font = bigletters.Font("tall")
print(font.draw(
    "HANDS"))
beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
you = computer = 0
while True:
    mine = input("rock, paper or scissors? ")
    if mine not in beats:
        break
    logging.info("played %s", mine)
    theirs = random.choice(list(beats))
    print("Against you:", theirs)
    if mine == theirs:
        you += 0.5
        computer += 0.5
    elif beats[mine] == theirs:
        you += 1
        playsound("cheer.mp3")
    else:
        computer += 1
    print("You", you, "Computer", computer)
