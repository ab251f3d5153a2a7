"""Small assignments, each with a model and with right and wrong answers to it. All are model-written."""

import unittest
from dataclasses import dataclass, field

from tests.marking.checking import check_texts
from tests.support import arcade, temporary_folder


@dataclass
class Assignment:
    model: str
    right: list[str] = field(default_factory=list)
    wrong: dict[str, str] = field(default_factory=dict)  # Each program, and a part of its leading fault.


HIRE = """
days = int(input("Days (1-14): "))
member = input("Are you a member? (y/n) ")
cost = (days - 1) * 4
if member == "y" and days > 9:
    cost = cost // 2
print("Cost:", cost)
"""
OWN_HIRE = """
print("The first day is free, then 4 a day")
days = int(input("How long for? "))
club = input("In the club? y or n ")
price = sum(4 for _ in range(1, days))
if club == "y" and days >= 10:
    price //= 2
print(f"Please pay {price}" if price else "It is free")
"""
CODE = """
code = input("Code: ")
print("Strong" if len(code) >= 6 and any(sign.isdigit() for sign in code) else "Weak")
"""
OWN_CODE = """
word = input("Pick a code ")
print("That is strong" if len(word) > 5 and any(sign in "0123456789" for sign in word) else "That is weak")
"""
TOSS = """
import random
call = input("heads or tails? ")
coin = random.choice(["heads", "tails"])
print("It is", coin)
print("You win" if call == coin else "You lose")
"""
OWN_TOSS = """
import random
call = int(input("1 for heads, 2 for tails "))
coin = random.randint(1, 2)
print("Landed on", ["heads", "tails"][coin - 1])
if call == coin:
    print("You win")
else:
    print("The house wins")
"""
SUMS = """
import random
marks = 0
for _ in range(3):
    number = random.randint(1, 4)
    if int(input(f"Twice {number}? ")) == 2 * number:
        print("Right")
        marks += 1
    else:
        print("Wrong")
print("Marks:", marks)
"""
SHOTS = """
import random
goals = 0
for _ in range(3):
    shot, dive = input("left or right? "), random.choice(["left", "right"])
    print("Keeper goes", dive)
    if shot == dive:
        print("Saved")
    else:
        print("Goal")
        goals += 1
print("Goals:", goals)
"""
TICKET = """
import random
ticket = random.randint(1, 60)
print("Ticket", ticket)
print("You win a big toy" if ticket % 20 == 0 else "You win a small toy" if ticket % 10 == 5 else "No toy")
"""
OWN_TICKET = """
import random
number = random.randint(1, 60)
print("You have number", number)
if number % 20 == 0:
    print("Big toy!")
elif number % 10 == 5:
    print("Small toy!")
else:
    print("No toy today")
"""
STALL = """
total = 0
while True:
    print("1. Bun £1.50\\n2. Pie £2.25\\n3. Finish")
    choice = input("Choose: ")
    if choice == "3":
        break
    if choice == "1":
        total += 1.5
    elif choice == "2":
        total += 2.25
    else:
        print("Invalid")
print(f"Total {total:.2f}")
"""
OWN_STALL = """
bill = 0
while (key := int(input("1 bun, 2 pie, 3 finish: "))) != 3:
    if key in [1, 2]:
        bill += [1.5, 2.25][key - 1]
    else:
        print("Invalid key")
print(f"Your bill is {bill:.2f}")
"""
SIX = """
import random
rolls = die = 0
while die != 6:
    input("Press Enter")
    die = random.randint(1, 6)
    rolls += 1
print("It took", rolls)
"""
OWN_SIX = """
import random
name, goes = input("Your name? "), 1
input("Hit Enter")
while random.randint(1, 6) < 6:
    input("Hit Enter to shake")
    input("Hit Enter to throw")
    goes += 1
print(name, "needed", goes)
"""
ORACLE = """
import random
while True:
    print("I say", random.choice(["red", "green", "blue"]))
    if input("Again? (y/n) ") != "y":
        break
"""
FIXED_ORACLE = """
import random
colour = random.choice(["red", "green", "blue"])
while True:
    print("It is", colour)
    if input("Once more? (y/n) ") != "y":
        break
"""
FIGURES = """
numbers = [int(input("Number: ")) for _ in range(3)]
print("Total", sum(numbers))
print("Top", max(numbers))
print("Evens", sum(number % 2 == 0 for number in numbers))
"""
BARE_FIGURES = """
row = [int(input("Next ")) for _ in range(3)]
print(sum(row))
print(max(row))
print(len([each for each in row if each % 2 == 0]))
"""
BOX = """
width, height = int(input("Width: ")), int(input("Height: "))
if width < 3:
    print("Not a box")
else:
    print("Square" if width == height else "Oblong")
"""
OWN_BOX = """
across, up = int(input("Across ")), int(input("Up "))
if across <= 2:
    print("Impossible box")
elif across == up:
    print("Square - the sides match")
else:
    print("Oblong - no two neighbours match")
"""
PAY = """
shifts = int(input("Shifts: "))
while shifts < 0 or shifts > 7:
    print("Invalid")
    shifts = int(input("Shifts: "))
rate = int(input("Rate: "))
print("Pay", shifts * rate + (10 if shifts > 5 else 0))
"""
OWN_PAY = """
rate = int(input("Your rate? "))
shifts = int(input("How many shifts? "))
while not 0 <= shifts <= 7:
    shifts = int(input("How many shifts? "))
print("You get", shifts * rate + (10 if shifts > 5 else 0))
"""
STRICT_PAY = """
while not 0 <= (shifts := int(input("How many shifts? "))) < 7:
    print("That must be 0 to 7")
print("You get", shifts * int(input("Your rate? ")) + (10 if shifts > 5 else 0))
"""
CRATE = 'weight, height = int(input("Weight: ")), int(input("Height: "))\nprint("Fee", weight * 3 + height)\n'
OWN_CRATE = 'tall, heavy = int(input("How tall? ")), int(input("How heavy? "))\nprint("That is", heavy * 3 + tall)\n'
LOG_IN = 'family, year = input("Surname: "), input("Year of birth: ")\nprint("Log in as", family[:3] + year[-2:])\n'
OWN_LOG_IN = """
family, born = input("What is your surname? "), int(input("Which year? "))
print("You are", family[:3] + str(born)[2:])
"""
LAPS = """
laps = 0
while int(input("Time, or -1 to stop: ")) != -1:
    laps += 1
print("Laps:", laps)
"""
STICKS = """
import random
sticks = 9
while sticks > 2:
    print("Sticks:", sticks)
    take = int(input("Take 1 or 2: "))
    while take < 1 or take > 2:
        print("Invalid")
        take = int(input("Take 1 or 2: "))
    other = random.randint(1, 2)
    print("I take", other)
    sticks -= take + other
"""
POLL = """
x = y = 0
while (vote := input("X, Y or STOP: ")) != "STOP":
    x, y = x + (vote == "X"), y + (vote == "Y")
print("Count for X:", x)
print("Count for Y:", y)
if x > y:
    print("X wins")
elif y > x:
    print("Y wins")
else:
    print("A tie")
"""
OWN_POLL = POLL.replace('"Count for X:", x)\nprint("Count for Y:"', '"X has", x, "and Y has"')
NIBBLE = 'print("In binary:", format(int(input("Number (0-15): ")), "04b"))\n'
OWN_NIBBLE = 'number = int(input("Which? "))\nprint("Bits", *[number // place % 2 for place in [8, 4, 2, 1]])\n'
PET = """
import random
speed, size = random.randint(1, 8), random.randint(1, 8)
print("Speed:", speed)
print("Size:", size)
"""
OWN_PET = 'print("Your new pet")' + PET
UNITS = """
while (choice := input("1 feet\\n2 stone\\n3 quit\\n")) != "3":
    if choice == "1":
        print(float(input("Feet: ")) * 12, "inches")
    elif choice == "2":
        print(float(input("Stone: ")) * 14, "pounds")
    else:
        print("Invalid")
"""
OWN_UNITS = """
while (key := input("A - feet\\nB - stone\\nQ - quit\\n")) != "Q":
    if key in ["A", "B"]:
        amount = float(input("How much? "))
        print(f"{amount * 12} inches" if key == "A" else f"{amount * 14} pounds")
    else:
        print("Invalid key")
"""
BADGE = 'print("Badge", (input("First name: ")[0] + input("Surname: ")[0]).upper())\n'
TAG = """
tag = input("Tag: ")
if tag.count("#") == 1 and len(tag) >= 6:
    print("Accepted")
else:
    print("Rejected")
"""
OWN_TAG = 'print("Tag checker")' + TAG
SHELF = """
wanted = input("Item: ")
if wanted in ["jam", "tea", "rice"]:
    print("Shelf", ["jam", "tea", "rice"].index(wanted))
else:
    print("Not stocked")
"""
OWN_SHELF = 'print("Item finder")' + SHELF

CHECK = """
while not ((code := input("4 digits: ")).isdigit() and len(code) == 4):
    print("Invalid")
print("Check:", -sum(int(digit) for digit in code) % 10)
"""
OWN_CHECK = """
while True:
    code = input("Your code: ")
    if not code.isdigit():
        print("Only digits are allowed")
    elif len(code) != 4:
        print("Invalid length")
    else:
        break
print("It ends in", (10 - sum(int(digit) for digit in code) % 10) % 10)
"""
METER = """
owed = 35
while owed > 0:
    coin = int(input("Coin: "))
    if coin in [5, 10, 20]:
        owed -= coin
    else:
        print("Invalid coin")
print("Change:", -owed)
"""
OWN_METER = METER.replace('"Change:", -owed', 'f"You get back £{-owed / 100:.2f}"')
FORM = """
points = lost = 0
while (result := input("W for a win, L for a loss, X to stop: ")) != "X":
    if result == "W":
        points += 3
    elif result == "L":
        lost += 1
print("Points:", points)
if lost == 0:
    print("Unbeaten")
"""
OWN_FORM = FORM.replace("Points:", "You have")
JAR = """
sweets = 10
while (choice := input("1 add, 2 look, 3 quit: ")) != "3":
    if choice == "1":
        sweets += int(input("How many? "))
    elif choice == "2":
        print("In the jar:", sweets)
    else:
        print("Invalid")
"""
OWN_JAR = """
count = 10
while (key := input("A = add, L = look, Q = quit ")) != "Q":
    if key == "A":
        count += int(input("Number to put in "))
    elif key == "L":
        print("There are", count)
    else:
        print("Invalid key")
"""
WHEEL = """
import random
chips = 6
for _ in range(3):
    bet, colour = int(input("Bet: ")), input("red or black? ")
    number = random.randint(1, 4)
    print("Number", number)
    chips += bet if colour == ["black", "red"][number % 2] else -bet
    print("Chips:", chips)
"""
OWN_WHEEL = """
import random
purse = 6
for _ in range(3):
    key = input("R for red or B for black ")
    stake = int(input("Your bet "))
    ball = random.randint(1, 4)
    print("It is", ball)
    if (key == "R" and ball % 2 == 1) or (key == "B" and ball % 2 == 0):
        purse += stake
        print("Well done! You now have", purse)
    else:
        purse -= stake
        print("Hard luck! You now have", purse)
"""
FLOOR = 'side = float(input("Side: "))\nprint("Area:", side * 7)\n'
OWN_FLOOR = 'side = float(input("How long? "))\nprint(f"That is {side * 7:.1f}")\n'

PAGES = """
week = [int(input("Pages read: ")) for _ in range(5)]
full = 0
for pages in week:
    if pages >= 6500:
        full += 1
print("Full days:", full)
if full >= 4:
    print("Star reader")
else:
    print("Keep going")
"""
SNAILS = """
import random
mine = int(input("Back a snail (1-3): "))
first = random.randint(1, 3)
print("Snail", first, "is home")
print("You win" if mine == first else "You lose")
"""
NAMED_SNAILS = """
import random
print("1 Dash\\n2 Zoom\\n3 Slick")
mine = int(input("Which one? "))
while mine not in range(1, 4):
    mine = int(input("Which one? "))
first = random.randint(1, 3)
print("First home is", first)
print("You win" if mine == first else "You win nothing")
"""
SPOTS = """
import random
call = int(input("Call a face, 1 to 6: "))
same = 0
for _ in range(3):
    die = random.randint(1, 6)
    print("Die:", die)
    if die == call:
        same += 1
print("Alike:", same)
print("You win" if same else "You lose")
"""
OWN_SPOTS = SPOTS.replace(
    'call = int(input("Call a face, 1 to 6: "))',
    'call = 0\nwhile call < 1 or call > 6:\n    call = int(input("Your face (1-6): "))',
).replace("    die =", '    input("Press Enter to throw")\n    die =')
MOLE = """
import random
mole = random.randint(1, 8)
hole = int(input("Hole (1-8): "))
while hole != mole:
    print("Empty")
    hole = int(input("Hole (1-8): "))
print("Got it")
"""
MOLE_ON_LAWN = """
import random
lawn = ["."] * 8
mole = random.randint(0, 7)
while True:
    print(*lawn)
    hole = int(input("Dig at: "))
    while hole < 1 or hole > 8:
        hole = int(input("Off the lawn. Dig at: "))
    if hole - 1 == mole:
        break
    lawn[hole - 1] = "o"
    print("Empty")
print("Got it")
"""

ASSIGNMENTS = {
    "a list that is judged at its end": Assignment(
        PAGES, [PAGES.replace("Full days:", "Days")], {PAGES.replace(">= 4", "> 4"): "should say “Star reader”"}
    ),
    "a list of what the numbers stand for": Assignment(SNAILS, [NAMED_SNAILS]),
    "a check and a pause that the model lacks": Assignment(SPOTS, [OWN_SPOTS]),
    "a board that shows each miss": Assignment(MOLE, [MOLE_ON_LAWN]),
    "a check digit": Assignment(CHECK, [OWN_CHECK], {OWN_CHECK.replace("% 10) % 10", "% 10)"): "should tell 0"}),
    "coins, and pence as pounds": Assignment(
        METER, [OWN_METER], {OWN_METER.replace("10, 20", "10"): "that answer is allowed"}
    ),
    "a lettered model": Assignment(FORM, [OWN_FORM], {OWN_FORM.replace("+= 3", "+= 2"): "should tell 3"}),
    "an entry that only shows": Assignment(JAR, [OWN_JAR], {OWN_JAR.replace('", count', '", 99'): "should tell 10"}),
    "another order in every round": Assignment(WHEEL, [OWN_WHEEL]),
    "a number that the model never rounds": Assignment(FLOOR, [OWN_FLOOR]),
    "a tally with a winner's letter": Assignment(POLL, [OWN_POLL], {OWN_POLL.replace("x > y", "x >= y"): "“A tie”"}),
    "bits": Assignment(NIBBLE, [OWN_NIBBLE], {'print(bin(int(input("Which? ")))[2:])': "should tell 0000"}),
    "one draw for two": Assignment(PET, [OWN_PET], {OWN_PET.replace('", size', '", speed'): "Size"}),
    "a lettered menu": Assignment(UNITS, [OWN_UNITS]),
    "a name in small letters": Assignment(
        BADGE, wrong={BADGE.replace(".upper()", "").replace("Badge", "It is"): "mirabel"}
    ),
    "a sign that is looked for": Assignment(
        TAG,
        [OWN_TAG],
        {
            OWN_TAG.replace("== 1", ">= 1"): "“j#v#",
            OWN_TAG.replace("tag.count", "tag[1:].count"): "“#z",
            OWN_TAG.replace(">= 6", "> 6"): "“j#zuko”",
        },
    ),
    "something that is not there": Assignment(
        SHELF, [OWN_SHELF], {OWN_SHELF.replace('"Not stocked"', '"Shelf", 0'): "“Not stocked”"}
    ),
    "a question that matters only sometimes": Assignment(
        HIRE, [OWN_HIRE], {OWN_HIRE.replace("//= 2", "//= 1"): "and “y”, it should tell 18"}
    ),
    "a digit left out": Assignment(CODE, [OWN_CODE], {OWN_CODE.replace("0123", "123"): "should say “Strong”"}),
    "a numbered call, and the house": Assignment(TOSS, [OWN_TOSS], {OWN_TOSS.replace("==", "!="): "should say"}),
    "a last line that sums up": Assignment(SUMS, [SUMS.replace('"Marks:", marks', '"You got", marks, "right"')]),
    "a running total with a saying's word": Assignment(
        SHOTS, [SHOTS.replace('print("Goals:"', '    print("Goals up to now:", goals)\nprint("All told"')]
    ),
    "a range that is one out": Assignment(
        TICKET, [OWN_TICKET], {OWN_TICKET.replace("1, 60", "0, 59"): "draws from 0 to 59"}
    ),
    "a menu with prices": Assignment(STALL, [OWN_STALL], {OWN_STALL.replace("2.25", "2.5"): "should tell 2.25"}),
    "many pauses in a long game": Assignment(SIX, [OWN_SIX]),
    "one draw for every round": Assignment(ORACLE, wrong={FIXED_ORACLE: "should tell"}),
    "bare numbers": Assignment(FIGURES, [BARE_FIGURES], {BARE_FIGURES.replace("max", "min"): "as in “Top"}),
    "sayings that explain themselves": Assignment(BOX, [OWN_BOX], {OWN_BOX.replace("==", "!="): "should say"}),
    "another order, with a check": Assignment(
        PAY,
        [OWN_PAY],
        {
            OWN_PAY.replace("0 <= shifts <= 7", "0 <= shifts"): "After the answers 8",
            STRICT_PAY: "that answer is allowed",
        },
    ),
    "another order, in other words": Assignment(
        CRATE, [OWN_CRATE], {OWN_CRATE.replace("* 3", "* 2"): "7 and 7, it should tell 28"}
    ),
    "a year as a text": Assignment(LOG_IN, [OWN_LOG_IN], {OWN_LOG_IN.replace("[2:]", "[:2]"): "“2009”"}),
    "minus one to stop": Assignment(
        LAPS,
        [LAPS.replace("Laps:", "You ran")],
        {LAPS.replace("Laps:", "You ran").replace("= 0", "= 1"): "it should tell 0"},
    ),
    "takes none": Assignment(
        STICKS, wrong={STICKS.replace("take < 1", "take < 0").replace("Take 1 or 2:", "How many?"): "should not allow"}
    ),
}


class Assignments(unittest.TestCase):
    def reports(self, model, programs, *options):
        path = temporary_folder(self) / "model.py"
        path.write_text(model, encoding="utf-8")
        return check_texts(self, path, {f"{index}.py": text for index, text in enumerate(programs)}, *options)

    def test_a_message_that_is_missing_only_sometimes_raises_the_question(self):
        [report] = self.reports(FORM, [OWN_FORM.replace("lost == 0", "lost == 0 and points < 6")]).values()
        self.assertRegex(report["reason"]["sentence"], "should say “Unbeaten”.*Does the brief ask")

    def test_a_model_that_no_answer_gets_past_is_refused(self):
        folder = temporary_folder(self)
        (folder / "model.py").write_text(CHECK.replace(".isdigit() and len(code) == 4", '[::-1] == "c" * 40'))
        made = arcade("new", folder / "model.py", "-o", folder / "task")
        self.assertEqual(made.returncode, 1)
        self.assertIn('No answer that was tried gets past "4 digits:"', made.stdout + made.stderr)

    def test_the_teacher_is_told_of_a_line_that_no_game_reaches(self):
        folder = temporary_folder(self)
        (folder / "rare.py").write_text(TAG.replace('"#"', '"q" * 3') + "print(len(tag))")
        (folder / "plain.py").write_text(TAG)
        rare, plain = (arcade("new", folder / f"{name}.py", "-o", folder / name).stdout for name in ["rare", "plain"])
        self.assertIn("No game that was tried reaches line 4 of the model", rare)
        self.assertNotIn("Warning", plain)
        self.assertIn("reaches line 4 of the model", arcade("check", folder / "rare.py", folder / "rare.py").stdout)

    def test_decimals_are_tried_behind_a_menu_and_count_only_if_the_brief_asks(self):
        whole = [OWN_UNITS.replace("float", "int")]
        self.assertIn("Takes numbers that are not whole", self.reports(UNITS, whole)["0.py"]["reason"]["sentence"])
        for answer, verdict in [("yes", "fail"), ("no", "pass")]:
            self.assertEqual(
                self.reports(UNITS, whole, "--bind", f"rule:decimals={answer}")["0.py"]["verdict"], verdict
            )

    def test_right_answers_pass_and_wrong_ones_fail_for_their_slip(self):
        for name, assignment in ASSIGNMENTS.items():
            programs = [*assignment.right, *assignment.wrong]
            reports = self.reports(assignment.model, programs)
            for text, (file, report) in zip(programs, reports.items(), strict=True):
                with self.subTest(f"{name}: {file}"):
                    self.assertEqual(
                        report["verdict"], "fail" if text in assignment.wrong else "pass", report["reason"]
                    )
                    if text in assignment.wrong:
                        self.assertIn(assignment.wrong[text], report["reason"]["sentence"])
