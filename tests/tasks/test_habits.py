"""Kinds of guessing and dice games that learners write. Each is a model-written change to one plain program."""

import unittest

from tests.marking.checking import assumed, broken_rules, check_texts
from tests.support import ROOT

DICE = (ROOT / "tests/tasks/machines/plain_dice.py").read_text(encoding="utf-8")
GUESS = (ROOT / "tests/tasks/samples/guess-the-number/model.py").read_text(encoding="utf-8")

SCORE = '    print(name, "has", score, "points")\n'
WINNER = '    print(ann if left > right else bob, "wins")\n'
FINAL = '    print(ann, "has", first, "points")\n    print(bob, "has", second, "points")\n'
START = 'game(input("First name: "), input("Second name: "))\n'
THIRD = "        three = random.randint(1, 6)\n"
SECRET = "random.randint(1, 100)"

MENU = """
while True:
    print("1) Play  2) Rules  3) Stop")
    choice = input("Which? ")
    if choice == "1":
        game("Player 1", "Player 2")
    elif choice == "2":
        print("Two dice each, five times.")
    elif choice == "3":
        break
"""
REGISTER = """
accounts = {}
def enter():
    while True:
        if input("Are you new? (y/n) ") == "y":
            name = input("Pick a username: ")
            accounts[name] = input("Pick a password: ")
        else:
            name = input("Username: ")
            if input("Password: ") == accounts.get(name):
                print("Success,", name)
                return name
game(enter(), enter())
"""
ALLOWED = """
def enter():
    while True:
        name = input("Name: ")
        if name in ["User1", "User2"]:
            return name
        print("Unauthorised")
game(enter(), enter())
"""
ACCOUNTS = """
def enter():
    while True:
        name, word = input("Username: "), input("Password: ")
        for row in open("accounts.txt"):
            known, secret = row.strip().split(":")
            if (known, secret) == (name, word):
                return name
        print("Wrong")
game(enter(), enter())
"""
LISTED = """
def enter():
    name = input("Name: ")
    if name not in open("players.txt").read():
        exit()
    return name
game(enter(), enter())
"""
FOUR_DICE = """
import random
def die():
    return random.randint(1, 6)
def points(one, two):
    gain = one + two + (-5 if (one + two) % 2 else 10)
    if one == two:
        gain += die()
    return gain
left = right = 0
for _ in range(5):
    a, b, c, d = die(), die(), die(), die()
    left = max(0, left + points(a, b))
    right = max(0, right + points(c, d))
    print(f"P1: {left}  P2: {right}")
while left == right:
    left, right = die(), die()
print("P1 wins" if left > right else "P2 wins")
"""
FOR_EVER = """
import random
while input("Roll again? ") != "n":
    left, right = random.randint(1, 6), random.randint(1, 6)
    print("Player 1 wins" if left > right else "Player 2 wins")
"""
PIG = """
import random
banks, go = [0, 0], 0
while max(banks) < 40:
    pot = 0
    while input("Roll? ") == "y":
        die = random.randint(1, 6)
        pot = 0 if die == 1 else pot + die
        if die == 1:
            break
    banks[go] += pot
    print("Player 1:", banks[0], "Player 2:", banks[1])
    go = 1 - go
print("Player 1 wins" if banks[0] > banks[1] else "Player 2 wins")
"""
TO_A_TARGET = """
import random
target, best = int(input("Target? ")), 0
while best < target:
    best += random.randint(1, 6) + missing
print("Player 1 wins")
"""
TWICE = """
import random
secret, tries = random.randint(1, 100), 0
while True:
    guess = int(input("Number: "))
    tries += 1
    if guess != secret:
        print("Too low" if guess < secret else "Too high")
        continue
    print("Correct in", tries, "tries")
    if input("Another game? ") != "y":
        break
    {}
"""
TOP_FIVE = 'open("best.txt", "a").write("Someone")\nprint(open("best.txt").readlines()[4])\n'

RIGHT_DICE = {
    "player number": {START: 'game("Player number " + str(1), "Player #" + str(2))\n'},
    "password, names and a key to roll": {
        START: 'while input("Password: ") != "open":\n    pass\n' + START,
        '    input(name + ", hit Enter ")': '    while input("X to roll: ") != "X":\n        pass',
    },
    "first and second": {WINNER: '    print("The first player wins" if left > right else "The second player wins")\n'},
    "many pauses, and another game": {
        "    two = random": '    input("Enter for the next ")\n    input("And again ")\n    two = random',
        START: START + 'while input("Play again? ") == "y":\n    ' + START,
    },
    "A and B": {START: 'game("Player A", "Player B")\n'},
    "scoreboard": {
        SCORE: '    print(name, "is done, with a roll of", one + two, "points")\n',
        "second = go(bob, second)": 'second = go(bob, second)\n        print(ann, first, "-", second, bob)',
    },
    "file of accounts": {START: ACCOUNTS},
    "file of names": {START: LISTED},
    "four dice at once": {DICE: FOUR_DICE},
    "how many rounds": {"range(5)": 'range(int(input("How many rounds? ")))'},
    "short top five": {START: START + TOP_FIVE},
    "names the loser": {WINNER: WINNER + '    print("Loser:", bob if left > right else ann)\n'},
    "final scores": {WINNER: FINAL + WINNER},
    "your score": {SCORE: '    print("Your total is", score)\n'},
    "working": {
        SCORE: '    print("You have", score)\n',
        "    if one ==": '    print("You have", score)\n    if one ==',
    },
    "tie-break added": {
        "left == right:": "first == second:",
        "left = random": "first = left = first + random",
        "right = random": "second = right = second + random",
        WINNER: FINAL + WINNER,
    },
    "praise": {THIRD: THIRD + '        print("Congratulations", name)\n'},
    "you win": {WINNER: '    print("Hooray,", ann if left > right else bob, "you won")\n'},
    "name alone": {WINNER: '    print("Our champion:")\n    print(ann if left > right else bob)\n'},
    "asks to roll": {'input(name + ", hit Enter ")': 'if input("Go on? (y/n) ") != "y":\n        exit()'},
    "spare die": {THIRD: "", "    score += one +": THIRD[4:] + "    score += one +"},
    "rolls a pair for one die": {
        "def go(": "def pair():\n    return random.randint(1, 6), random.randint(1, 6)\ndef go(",
        THIRD: "        three, _ = pair()\n",
        "left = random.randint(1, 6)": "left = pair()[1]",
    },
    "menu": {START: MENU},
    "one menu": {START: 'if int(input("Stop or play? ")) == 2:\n    game("Player 1", "Player 2")\n'},
    "registers": {START: REGISTER},
    "allowed names": {START: ALLOWED},
    "pin": {START: 'if int(input("PIN: ")) == 4071:\n    ' + START},
    "no space": {WINNER: '    print("Yes" + (ann if left > right else bob), "wins")\n'},
    "top scores": {START: START + 'print(open("best.txt").read())\n'},
}
# The changes, a part of the leading fault, and the score.
WRONG_DICE = {
    "pig with its own keys": (
        {DICE: PIG, 'input("Roll? ") == "y"': 'input("(b)ank or (g)o? ") != "b"'},
        "seems to follow another brief",
        40,
    ),
    "pig with a bonus": ({DICE: PIG, "pot + die": "pot + die + 10"}, "never adds or takes away 5 points", 40),
    "highest die, with no way out": (
        {DICE: FOR_EVER, 'input("Roll again? ") != "n"': 'input("Enter to roll ") != None'},
        "seems to follow another brief",
        40,
    ),
    "dice from zero": ({DICE: DICE.replace("randint(1, 6)", "randint(0, 6)")}, "draws from 0 to 6", 90),
    "takes turns by remainder": ({DICE: PIG, "go = 1 - go": "go = (go + 1) % 2"}, "seems to follow another brief", 40),
    "pig": ({DICE: PIG}, "seems to follow another brief", 40),
    "crashes for any real target": ({DICE: TO_A_TARGET}, "missing has no value", 0),
    "file of accounts": ({START: ACCOUNTS, "max(score, 0)": "score"}, "has -2 points", 60),
    "rolls on": ({"if one == two:": "while one == two:", THIRD: THIRD + "        two = three\n"}, "should tell 13", 55),
    "winner twice": ({WINNER: WINNER * 2, "score += 10": "score += 20"}, "should tell", 60),
    "crashes afterwards": ({START: START + 'print("Games: " + 1)\n'}, "TypeError", 90),
    "one tie-break": ({"while left": "if left"}, "should say “Player 1 wins!”", 90),
    "four rounds": ({"range(5)": "range(4)"}, "It tells 4 of these, where 5 are due", 85),
    "one player first": (
        {"        second = go(bob": "    for _ in range(5):\n        second = go(bob"},
        "all of Player 1's rounds before",
        85,
    ),
    "odd dice are lost": (
        {
            "    score += one + two\n": "",
            "score += 10": 'score += one + two + 10\n        print("Your total:", score)',
            "score -= 5": 'score = max(0, score - 5)\n        print(name, "your total:", score)',
            "score += three": 'score += three\n        print("You are on", score)',
            SCORE: "",
        },
        "score after round",
        60,
    ),
    "plays for ever": ({DICE: FOR_EVER, "left > right": "left + 10 > right + 5 + 5"}, "but it asks “Roll again?”", 25),
    "highest die": ({DICE: FOR_EVER}, "seems to follow another brief", 40),
    "six rounds": ({"range(5)": "range(6)"}, "but it goes on to", 85),
    "scores at the end": ({SCORE: "", WINNER: FINAL + WINNER}, "It tells 1 of these, where 5 are due", 60),
    "below zero": ({"max(score, 0)": "score", WINNER: FINAL + WINNER}, "has -2 points", 60),
    "no file and lowest wins": (
        {"left > right": "left < right", START: START + 'open("best.txt")\n'},
        "should say “Player",
        80,
    ),
}

LEVEL = """import random
def level():
    while True:
        name = input("Level? ")
        if name in ["easy", "fair"]:
            return name
"""
ONE_SHORT = """
import random
secret = random.randint(int(input("From: ")), int(input("To: ")))
guess, misses = int(input("First guess: ")), 0
while guess != secret:
    print("Too low" if guess < secret else "Too high")
    guess, misses = int(input("Next guess: ")), misses + 1
print("That took", misses, "tries")
"""
ONE_GO = """
import random
secret, guess = random.randint(1, 100), int(input("Guess: "))
print("Too low" if guess < secret else "Too high" if guess > secret else "Correct")
"""
NO_HINTS = """
import random
secret = random.randint(1, 100)
while int(input("Guess: ")) != secret:
    print("Not that one")
"""
THREE_TRIES = """
import random
secret = random.randint(1, 100)
for tries in range(1, 4):
    if int(input("Guess: ")) == secret:
        print("Yes, in", tries)
        break
    print("Have another go" if tries < 3 else "That was your last")
"""
UNROLLED = """
import random
secret = random.randint(1, 100)
guess = int(input("First: "))
print("Too low" if guess < secret else "Too high" if guess > secret else "Yes, in 1")
guess = int(input("Second: "))
print("Too low" if guess < secret else "Too high" if guess > secret else "Yes, in 2")
"""
ASKS_IN_EACH_BRANCH = """
import random
secret, guess, tries = random.randint(1, 101), int(input("Go: ")), 1
while guess != secret:
    if guess > secret:
        guess = int(input("Kleinere Zahl: "))
    else:
        guess = int(input("Eine andere, nach oben: "))
    tries += 1
print("Done in", tries)
"""
REVERSED = """
low, high = 1, 100
while (reply := input(f"Could it be {(low + high) // 2}? ")) != "c":
    if reply == "h":
        high = (low + high) // 2
    elif reply == "l":
        low = (low + high) // 2
"""
ONE_GO_EACH = """
import random
while True:
    secret = random.randint(1, 100)
    print("Yes" if int(input("Guess: ")) == secret else "No")
    if input("Once more? ") != "y":
        break
"""
DRAWS_TO_COMPARE = """
import random
def pick():
    return random.randint(1, 100)
tries = 1
while (guess := int(input("Guess: "))) != pick():
    print("Too low" if guess < pick() else "Too high")
    tries += 1
print("Correct in", tries)
"""
LEVEL_AND_NO_HINTS = """
import random
while True:
    hard = int(input("1 for easy, 2 for hard: ")) == 2
    hidden = random.randint(1, 40 if hard else 12)
    for left in range(4, -1, -1):
        if int(input("Which number? ")) == hidden:
            print("Correct")
            break
        print("Wrong, with", left, "to go")
    if input("Again? (y/n) ") != "y":
        break
"""
CORRECT = 'print("Correct in", tries, "tries")'
COUNTS = "    tries +="
# What is said of a low guess, and of a high one.
BY_NUMBER = "import random\nwhile True:\n" + "".join(f"    {line}\n" for line in GUESS.splitlines()[1:])
BY_NUMBER += '    if int(input("Again? Type 1 for yes, 2 for no: ")) == 2:\n        break\n'
HINTS = [
    ("Your guess should be higher", "Your guess should be lower"),
    ("Make your guess higher", "Make your guess lower"),
    ("Guess higher this time", "Guess lower this time"),
    ("The one I am thinking of is higher", "The one I am thinking of is lower"),
    ("It must be higher", "It must be lower"),
    ("Number was greater than what you entered", "Number was less than what you entered"),
    ("Almost there! Just higher", "Almost there! Slightly lower"),
    ("Close. Go little bit high", "Close. Go little bit low"),
    ("My number is high than that", "My number is low than that"),
    ("Not high enough", "Not low enough"),
    ("No, not this low", "No, not this high"),
    ("That is not it try higher", "That is not it try lower"),
    ("猜小了", "猜大了"),
    ("Загаданное число больше", "Слишком много"),
    ("Terlalu kecil", "Terlalu besar"),
    ("Hoger!", "Te hoog"),
]
RIGHT_GUESSES = {
    "a clue": {COUNTS: '    if tries == 2:\n        print("A clue: it is higher than", secret - 7)\n' + COUNTS},
    "which half": {COUNTS: '    if tries == 1 and secret < 51:\n        print("It is in the lower half")\n' + COUNTS},
    "tries and seconds": {CORRECT: 'print("Correct in", tries, "tries and", tries * 7 + 2, "seconds")'},
    "out of so many": {CORRECT: 'print(f"Won in {tries}/500 tries")'},
    "chosen limit": {
        "tries = 0": 'tries = 0\nmost = int(input("How many guesses would you like? "))',
        COUNTS: "    if tries > most:\n        break\n" + COUNTS,
    },
    "counts down": {SECRET: "101 - " + SECRET},
    "rounds up": {SECRET: "math.ceil(random.random() * 100)", "import random": "import math, random"},
    "closes in": {
        "tries = 0": "tries = floor = 0",
        COUNTS: '    if guess < floor:\n        print("Out of range by now")\n        continue\n'
        "    floor = guess if guess < secret else floor\n" + COUNTS,
    },
    "taunt of the same size": {"    tries +=": f'    if {SECRET} < 9:\n        print("Yawn")\n    tries +='},
    "picks twice at the start": {"tries = 0": f"tries = 0\nsecret = {SECRET}"},
    "two levels": {SECRET: 'random.randint(1, 100 if input("easy or hard? ") == "easy" else 1000)'},
    "quotes the guess": {
        '"Too low"': '"Your number is greater than", guess',
        '"Too high"': '"Your number is less than", guess',
    },
    "one try, and a pause": {
        CORRECT: 'input("Only 1 go! Press Enter" if tries == 1 else f"{tries} goes. Press Enter")'
    },
    "1 for yes": {GUESS: BY_NUMBER},
    "overshot": {"Too low": "You undershot", "Too high": "Just over"},
    "first time": {'print("Correct in", tries, "tries")': 'print("Got it at once" if tries == 1 else f"{tries} goes")'},
    "second game": {GUESS: TWICE.format(f"secret, tries = {SECRET}, 0")},
    "harder level": {GUESS: TWICE.format('print("Next level")\n    secret, tries = random.randint(1, 500), 0')},
    "no to quit": {
        "import random": 'import random\nif input("No to quit, Yes to play: ") == "No":\n    exit()\n'
        "def ask():\n    while not (text := input('Number: ')).isdigit():\n        pass\n    return int(text)",
        'int(input("Guess 1-100: "))': "ask()",
    },
    "asks to start": {
        "import random": 'import random\nif input("Ready? ") != "yes":\n    exit()\n'
        "def ask():\n    while True:\n        try:\n            return int(input('Number: '))\n"
        "        except ValueError:\n            print('Digits only')",
        'int(input("Guess 1-100: "))': "ask()",
    },
    "advice": {"Too low": "Type a big one", "Too high": "Type a small one"},
    "adjectives": {"Too low": "Your guess is small", "Too high": "Your guess is big"},
    "a little": {"Too low": "Aim a little high", "Too high": "Aim a little low"},
    "go low": {"Too low": "Go high", "Too high": "Go low"},
    "Portuguese": {"Too low": "O número é maior que o seu chute", "Too high": "Muito alto"},
    "Spanish": {"Too low": "Prueba más alto", "Too high": "Tu número es mayor"},
    "banner": {"import random": "import random\nfrom pictures import logo\nprint(logo)"},
    "range on one line": {
        SECRET: "random.randint(int(low), int(top))",
        "import random": 'import random\nlow, top = input("Range: ").split()',
    },
    "typed number": {"Too low": "Input a greater one", "Too high": "The typed number is greater"},
    "verbs": {"Too low": "Increase it", "Too high": "Decrease it"},
    "first try": {'print("Correct in", tries, "tries")': 'print("First try!" if tries == 1 else f"{tries} tries")'},
    "both ends": {SECRET: 'random.randrange(int(input("From: ")), int(input("To: ")))'},
    "levels": {SECRET: 'random.randint(1, {1: 10, 2: 100, 3: 500}[int(input("Level: "))])'},
    "named levels": {SECRET: 'random.randint(1, {"easy": 50, "fair": 100}[level()])', "import random": LEVEL},
    "whose number": {"Too low": "The computer has a big one", "Too high": "The computer has a small one"},
    "than actual": {"Too low": "Less than actual value", "Too high": "Greater than the hidden one"},
    "you were": {"Too low": "You were below it", "Too high": "You were above it"},
    "repeats": {
        "tries = 0": "tries = 0\nseen = []",
        "    tries +=": '    if guess in seen:\n        print("Already tried")\n        continue\n'
        "    seen.append(guess)\n    tries +=",
    },
}
WRONG_GUESSES = {
    "far above": ({SECRET: "random.randint(500, 900)"}, "draws from 500 to 900, but", 85),
    "far above, and backwards": (
        {SECRET: "random.randint(500, 900)", "Too low": "Go down", "Too high": "Go up"},
        "The secret was 5",
        45,
    ),
    "either side of zero": ({SECRET: "random.randint(-100, 100)"}, "draws from -100 to 100, but", 85),
    "real, and never 100": ({SECRET: "int(random.uniform(1, 100))"}, "draws from 1 to 99, but", 85),
    "from a short list": ({SECRET: "random.choice([4, 9, 30, 77])"}, "draws from 4 values", 85),
    "shows a secret from a level": (
        {SECRET: 'random.randint(1, int(input("Top: ")))', "tries = 0": "print(secret)\ntries = 0"},
        "gives the secret away",
        85,
    ),
    "tells the secret once it is lost": (
        {
            GUESS: TWICE.format(f"secret, tries = {SECRET}, 0"),
            "        continue\n": "        if tries < 4:\n            continue\n        print('It was', secret)\n",
            '    print("Correct in"': '    if guess == secret:\n        print("Correct in"',
        },
        "it ends, but it should ask",
        85,
    ),
    "says too many guesses": (
        {
            "while guess != secret:": "while guess != secret and tries < 7:",
            CORRECT: f'if guess == secret:\n    {CORRECT}\nif tries == 7:\n    print("Too many guess")',
        },
        "it ends, but it should ask",
        85,
    ),
    "own hints, a way out and no count": (
        {
            "Too low": "Brr",
            "Too high": "Phew",
            CORRECT: 'print("Correct")',
            COUNTS: "    if guess == -1:\n        exit()\n" + COUNTS,
        },
        "it should tell 1",
        80,
    ),
    "a level, and no hints": ({GUESS: LEVEL_AND_NO_HINTS}, "it should say “Too ", 10),
    "misspells randint": ({"randint": "ranint"}, 'nothing called random.ranint. Did you mean "randint"?', 0),
    "the computer guesses": ({GUESS: REVERSED}, "it is the player who should guess", 0),
    "one go at each secret": ({GUESS: ONE_GO_EACH}, "only one guess", 25),
    "draws for each comparison": ({GUESS: DRAWS_TO_COMPARE}, "picked once", 85),
    "no hints, and a joke": (
        {GUESS: NO_HINTS + 'print("Yes")\nimport jokes\njokes.tell(secret)\n'},
        "Not that one",
        40,
    ),
    "compares text": ({'int(input("Guess 1-100: "))': 'input("Guess 1-100: ")'}, "TypeError", 15),
    "new secret before each guess": (
        {"    guess = int(": f"    secret = {SECRET}\n    guess = int("},
        "picked once",
        85,
    ),
    "new secret after each guess": ({"    tries +=": f"    secret = {SECRET}\n    tries +="}, "picked once", 85),
    "second range": ({GUESS: TWICE.format("secret, tries = random.randint(1, 10), 0")}, "from 10 values", 85),
    "second count": ({GUESS: TWICE.format(f"secret = {SECRET}")}, "Correct in 6 tries", 80),
    "same secret twice": ({GUESS: TWICE.format("tries = 0")}, "the same secret", 85),
    "fixed secret": ({SECRET: "42"}, "the secret is always 42", 85),
    "fixed secret, and backwards": (
        {SECRET: "42", "Too low": "Go down", "Too high": "Go up"},
        "the secret is always 42",
        45,
    ),
    "no hint next to the secret": (
        {"    if guess < secret": '    if abs(guess - secret) == 1:\n        print("Nearly")\n    elif guess < secret'},
        "“Nearly”. The secret was ",
        80,
    ),
    "one go, to a chosen top": (
        {GUESS: ONE_GO, SECRET: 'random.randint(1, int(input("Choose a number: ")))'},
        "it ends, but it should ask",
        65,
    ),
    "one go, and few hints": (
        {GUESS: ONE_GO, 'print("Too low"': 'print("Miles off" if abs(guess - secret) > 5 else "Too low"'},
        "it ends, but it should ask",
        25,
    ),
    "one go, and narrow": ({GUESS: ONE_GO, SECRET: "random.randint(1, 10)"}, "it ends, but it should ask", 50),
    "quotes the guess backwards": (
        {'"Too low"': '"Your number is less than", guess', '"Too high"': '"Your number is greater than", guess'},
        "Your number is",
        60,
    ),
    "1 for yes, and no tries": ({GUESS: BY_NUMBER, CORRECT: 'print("Correct")'}, "but it prints “Correct”", 80),
    "a second game of one guess": (
        {CORRECT: CORRECT + '\nif input("Again? (y/n) ") == "y":\n    print(input("Guess 1-100: "))'},
        "picks no new secret and ends",
        85,
    ),
    "no hint when near, at every level": (
        {
            "tries = 0": 'tries = 0\nnear = int(input("Level (1, 2 or 3): "))',
            "if guess < secret": 'if 0 < abs(guess - secret) <= near:\n        print("Near")\n    elif guess < secret',
        },
        "“Near”",
        80,
    ),
    "odd range, and compares text": (
        {SECRET: "random.randrange(5, 400, 70)", 'int(input("Guess 1-100: "))': 'input("Guess 1-100: ")'},
        "TypeError",
        0,
    ),
    "calls it over after ten, and goes on": (
        {
            COUNTS: '    if tries == 10 and guess != secret and input("Play again? ") == "no":\n        exit()\n'
            + COUNTS
        },
        "it ends, but",
        85,
    ),
    "half a hint": ({"Too low": "Try again"}, "Try again", 80),
    "fifty tries": ({"    tries +=": "    if tries == 50:\n        exit()\n    tries +="}, "it ends, but", 85),
    "one short": ({GUESS: ONE_SHORT}, "That took 0 tries", 80),
    "one go": ({GUESS: ONE_GO}, "it ends, but it should ask", 65),
    "no hints": ({GUESS: NO_HINTS}, "Not that one", 40),
    "from zero": ({SECRET: "random.randrange(100)"}, "draws from 0 to 99", 85),
    "from zero to a chosen top": (
        {SECRET: 'random.randint(0, int(input("Top: ")))', "guess = 0": "guess = -1"},
        "draws from 0 to 100",
        85,
    ),
    "narrow, and advises": (
        {
            SECRET: "random.randint(1, 20)",
            "    tries +=": '    if guess > 20:\n        print("Go lower than 21")\n        continue\n    tries +=',
        },
        "draws from 1 to 20",
        85,
    ),
    "narrow, and keeps to it": (
        {SECRET: "random.randint(1, 10)", "    tries +=": "    if guess > 10:\n        continue\n    tries +="},
        "draws from 1 to 10, but it should draw from 1 to 100.",
        85,
    ),
    "taunts": (
        {SECRET: "random.randint(1, 10)", '"Too low"': 'random.choice(["Too low", "Puny", "Think of the sky"])'},
        "draws from 1 to 10",
        85,
    ),
    "taunts for ever": (
        {"while guess != secret": "while True", "    tries +=": '    print(random.choice(["Ha", "Ho"]))\n    tries +='},
        "should end",
        65,
    ),
    "starts at a secret": ({"guess = 0": "guess = 1"}, "ends before the first guess", 85),
    "starts at a secret of zero": ({SECRET: 'random.randint(0, int(input("Top: ")))'}, "draws from 0 to 100", 85),
    "from zero, and no tries": (
        {SECRET: "random.randrange(100)", '"Correct in", tries, "tries"': '"Correct"'},
        "should tell 1, as in",
        65,
    ),
    "backwards in Spanish": ({"Too low": "Muy alto", "Too high": "Muy bajo"}, "Muy", 60),
    "backwards and narrow": (
        {SECRET: "random.randint(1, 90)", "Too low": "Go down", "Too high": "Go up"},
        "but it prints “Go",
        45,
    ),
    "three tries and no hints": (
        {GUESS: THREE_TRIES},
        "but it prints “Have another go”",
        45,
    ),
    "two guesses, come what may": ({GUESS: UNROLLED}, "but it asks “Second:”", 65),
    "asks in each branch": ({GUESS: ASKS_IN_EACH_BRANCH}, "draws from 1 to 101", 85),
    "a million": ({SECRET: "random.randint(1, 1000000)"}, "draws from 1 to 1000000", 85),
    "shows the secret": ({"tries = 0": 'print("Testing:", secret)\ntries = 0'}, "gives the secret away", 85),
    "wide": ({SECRET: "random.randint(1, 10000)"}, "draws from 1 to 10000", 85),
    "starts again": (
        {
            f"secret = {SECRET}": f"def pick():\n    return {SECRET}\nsecret = pick()",
            'print("Correct': '    if tries % 7 == 0 and guess != secret:\n        secret = pick()\nprint("Correct',
        },
        "picks a new number, but the game is not over",
        85,
    ),
}


class Habits(unittest.TestCase):
    def reports(self, game, plain, kinds):
        texts = {}
        for name, changes in kinds.items():
            text = plain
            for old, new in changes.items():
                self.assertEqual(text.count(old), 1, name)
                text = text.replace(old, new)
            texts[name + ".py"] = text
        return dict(zip(kinds, check_texts(self, game, texts).values(), strict=True))

    def test_right_games_pass(self):
        reports = self.reports("two-player-dice", DICE, RIGHT_DICE)
        reports |= self.reports("guess-the-number", GUESS, RIGHT_GUESSES)
        for name, report in reports.items():
            with self.subTest(name):
                self.assertEqual(report["verdict"], "pass", report["reason"])
        self.assertRegex(str(assumed(reports["top scores"])), "no file called.*best.txt")
        self.assertNotIn("exact chance", reports["spare die"]["covered"])
        self.assertIn("accounts.txt", str(assumed(reports["file of accounts"])))

    def test_what_may_be_no_fault_of_the_program_is_undecided(self):
        late_read = {START: ACCOUNTS, SCORE: SCORE + '    int(open("accounts.txt").read())\n'}
        gate = {"import random": 'import random, sounds\nif input("Play? ") != "yes":\n    exit()\nsounds.start()'}
        hint = {"import random": "import random, texts", '"Too low"': "texts.clear(guess)"}
        shuffle = {"tries = 0": "tries = 0\nrandom.shuffle(list(range(900)))"}
        digits = {SECRET: "10 * random.randint(0, 9) + random.randint(1, 10)"}
        reports = self.reports("two-player-dice", DICE, {"late read": late_read})
        bracketed = {"import random": 'import random\nwhile input("Range: ")[::4] != "[]":\n    print("Invalid")'}
        reports |= self.reports("guess-the-number", GUESS, {"digits": digits, "bracketed": bracketed})
        reports |= self.reports("guess-the-number", GUESS, {"gate": gate, "long shuffle": shuffle, "hint": hint})
        self.assertEqual([report["verdict"] for report in reports.values()], ["undecided"] * 6)

    def test_wrong_games_fail_for_their_slip_alone(self):
        for game, plain, kinds in [("two-player-dice", DICE, WRONG_DICE), ("guess-the-number", GUESS, WRONG_GUESSES)]:
            reports = self.reports(game, plain, {name: kind[0] for name, kind in kinds.items()})
            for name, (_, fault, score) in kinds.items():
                with self.subTest(name):
                    self.assertEqual(reports[name]["score"], score, broken_rules(reports[name]))
                    self.assertIn(fault, reports[name]["reason"]["sentence"])

    def test_hints_are_read_by_their_words(self):
        kinds = {}
        for index, (low, high) in enumerate(HINTS):
            kinds[f"{index} true"] = {"Too low": low, "Too high": high}
            kinds[f"{index} backwards"] = {"Too low": high, "Too high": low}
        for name, report in self.reports("guess-the-number", GUESS, kinds).items():
            with self.subTest(name):
                self.assertEqual(report["score"], 100 if "true" in name else 60, report["reason"])

    def test_an_opponent_may_have_a_name(self):
        game = (
            "import random\nmine, theirs = random.randint(1, 6), random.randint(1, 6)\nprint(mine, theirs)\n"
            'print("You won!" if mine > theirs else "{} won!")\n'
        )
        texts = {name + ".py": game.format(name) for name in ["Computer", "Robo"]}
        plain, named = check_texts(self, "two-player-dice", texts).values()
        self.assertEqual([rule["state"] for rule in named["rules"][:2]], ["met", "met"])
        self.assertEqual(named["score"], plain["score"])

    def test_a_name_and_an_unused_module_are_free(self):
        opening = {"import random": 'import itertools, random\nprint("Hello", input("Who is playing? "))'}
        self.assertEqual(self.reports("guess-the-number", GUESS, {"who": opening})["who"]["verdict"], "pass")
