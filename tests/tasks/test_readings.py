"""Lines that could be read in two ways must be read by their words. The programs are model-written."""

import unittest

from tests.marking.checking import check_texts
from tests.support import temporary_folder

ASK = 'size = int(input("Size: "))\ncost = size * 2\n'
# The model's message, another way to say it, and its opposite.
MESSAGES = [
    ("Free delivery", "You get free delivery!", "No free delivery"),
    ("Free delivery", "Free delivery, no catch", "Sent without free delivery"),
    ("Eligible for a voucher", "You are eligible for a voucher", "Ineligible for a voucher"),
    ("Not enough money", "You don't have enough money", "You have enough money"),
    ("Unsafe load", "That load is not safe", "That load is safe"),
    ("You cannot post it", "Sorry, you can't post it", "You can post it"),
    ("You win a prize", "You win a prize today", "You win no prize"),
]

COURTS = """
import random
FACES = ["Ace", *range(2, 11), "Jack", "Queen", "King"]
def deal():
    card = random.randint(1, 13)
    print(FACES[card - 1], "of", random.choice(["Hearts", "Clubs", "Spades", "Diamonds"]))
    return card
card, score = deal(), 0
while True:
    call = input("up or down? ")
    last, card = card, deal()
    if not (call == "up" and card > last or call == "down" and card < last):
        break
    score += 1
print("Score", score)
"""
HOURS = 'hours, left = divmod(int(input("Time: ")), 60)\n'
VOWELS = 'count = sum(letter in "aeiou" for letter in input("Word: ").lower())\n'
PRICE = 'age = int(input("Age: "))\nprint("Pay", "five" if age < 16 else "{}" if age < 65 else "six", "pounds")\n'
TILL = 'paid = []\nwhile price := int(input("Price: ")):\n    paid.append(price)\n'
DOOR = (
    'for _ in range(3):\n    if input("Password: ") {} "sesame":\n        print("Access granted")\n        break\n'
    'else:\n    print("Access denied")\n'
)
# For each task, a right program and then one with a slip.
WAYS_TO_TELL = {
    "higher-or-lower": (COURTS, COURTS.replace('"Jack", "Queen"', '"Jack", "Jack"')),
    "minutes": (
        HOURS + 'print(f"{hours} hours and {left} minutes" if hours else f"{left} minutes")',
        HOURS + 'print(left, "hours and", hours, "minutes")',
    ),
    "vowel-count": (VOWELS + 'print(count or "no", "vowels")', VOWELS + 'print(count or "one", "vowels")'),
    "cinema-tickets": (PRICE.format("nine"), PRICE.format("ten")),
    "till-roll": (
        TILL + 'print(f"{len(paid)} items cost £{sum(paid) / 100:.2f}")',
        TILL + 'print(f"{len(paid)} items cost £{sum(paid):.2f}")',
    ),
    "three-tries": (DOOR.format("=="), DOOR.format("in")),
}


def sometimes(over=None, under=None):
    text = 'cost = 2 * int(input("How big? "))\nprint("That comes to", cost)\n'
    for test, line in [("cost >= 26", over), ("cost < 26", under)]:
        text += f"if {test}:\n    print({line!r})\n" if line else ""
    return text


class Readings(unittest.TestCase):
    def verdicts(self, model, programs):
        path = temporary_folder(self) / "model.py"
        path.write_text(model, encoding="utf-8")
        reports = check_texts(self, path, {f"{index}.py": text for index, text in enumerate(programs)})
        return ["ask" if report.get("question") else report["verdict"] for report in reports.values()]

    def with_message(self, message, programs):
        return self.verdicts(ASK + f'print("Cost:", cost)\nif cost > 25:\n    print({message!r})\n', programs)

    def test_a_message_is_never_its_opposite(self):
        for message, same, opposite in MESSAGES:
            with self.subTest(opposite):
                right, *wrong = self.with_message(
                    message, [sometimes(same, opposite), sometimes(opposite, same), sometimes(opposite)]
                )
                self.assertEqual(right, "ask" if "no catch" in same else "pass")
                self.assertEqual(wrong, ["fail", "fail"])

    def test_words_choose_between_two_lines_or_else_the_student_does(self):
        plain, wordy = "You get free delivery", "Spend more for free delivery"
        programs = [
            sometimes(plain, wordy),
            sometimes(wordy, plain),
            sometimes(wordy, "Free delivery is included"),
            sometimes("Postage is extra", "Postage is on us"),
            sometimes("Delivery costs extra"),
        ]
        self.assertEqual(self.with_message("Free delivery", programs), ["pass", "fail", "ask", "ask", "ask"])

    def test_a_number_is_read_where_its_label_is(self):
        endings = {
            'print("Parts", t, "Total to pay", t + 1)': "fail",
            'print("Total to pay", t + 1, "Parts", t)': "fail",
            'print("Parts", t)\nprint("Total to pay", t + 1)': "fail",
            'print("Parts", t - 1, "Total to pay", t)': "pass",
            'print("Total for", t // 2, "items:", t)': "pass",
            'print("Total", t // 2, "items, making", t)': "pass",
            'print("Total weight", t // 2, "Postage", t)': "pass",
        }
        programs = ['t = 2 * int(input("How big? "))\n' + ending for ending in endings]
        for label in ["Total:", "Cost:"]:
            with self.subTest(label):
                self.assertEqual(self.verdicts(ASK + f"print({label!r}, cost)", programs), list(endings.values()))

    def test_other_ways_to_tell_a_number_pass_only_if_true(self):
        for task, (right, wrong) in WAYS_TO_TELL.items():
            with self.subTest(task):
                reports = check_texts(self, task, {"right.py": right, "wrong.py": wrong}).values()
                self.assertEqual([report["verdict"] for report in reports], ["pass", "fail"])

    def test_one_shuffle_is_named_as_the_cause(self):
        pack = "pack = list(range(1, 14)) * 4\nrandom.shuffle(pack)\nFACES"
        text = COURTS.replace("FACES", pack, 1).replace("random.randint(1, 13)", "pack.pop()")
        text = text.replace(', "of", random.choice(["Hearts", "Clubs", "Spades", "Diamonds"])', "")
        [report] = check_texts(self, "higher-or-lower", {"pack.py": text}).values()
        self.assertRegex(report["reason"]["sentence"], "It shuffles once.*line 4")
