import os
import random
import sys
import time

RED = "\033[91m"
GREEN = "\033[1;32m"
END = "\x1b[0m"
clear = lambda: os.system("cls" if os.name == "nt" else "clear")


def slow(text, delay=0.02):
    for letter in text:
        sys.stdout.write(letter)
        sys.stdout.flush()
        time.sleep(delay)
    print("")


pictures = {"Cherry": "🍒", "Bell": "🔔", "Lemon": "🍋", "Orange": "🍊", "Star": "⭐", "Skull": "💀"}
pence = 100
clear()
slow(GREEN + "*** FRUIT MACHINE ***".center(31) + END)
try:
    while pence >= 20:
        if input(GREEN + "Spin (s) or quit (q)? " + END) == "q":
            break
        pence -= 20
        line = [random.choice(list(pictures.keys())) for n in range(3)]
        print("╔" + "═" * 12 + "╗")
        print("║", *[pictures[name] for name in line], "  ║")
        print("╚" + "═" * 12 + "╝")
        if all(name == "Skull" for name in line):
            pence = 0
            slow(RED + "Wiped out!" + END)
        elif sum(name == "Skull" for name in line) == 2:
            pence -= min(pence, 100)
            slow(RED + "Ouch!" + END)
        elif line == ["Bell"] * 3:
            pence += 500
        elif line[0] == line[1] == line[2]:
            pence += 100
        elif any(line.count(name) == 2 for name in line):
            pence += 50
        print(f"{pence}p left")
except KeyboardInterrupt:
    print("Stopped")
