"""One right program of each kind, edited to tell things in another way, or to tell something untrue."""

import re
import unittest

from tests.marking.checking import assumed, broken_rules, check_texts

RUNS = "It never crashes or gets stuck"

SLOT = """import random
DRUM = ["BAR", "CHERRY", "DOLLAR"]
name = ""
while name.strip() == "":
    name = input("Name: ")
euros = 5
while euros > 0:
    key = input("1 spin, 2 leave: ")
    if key == "2":
        break
    if key != "1":
        continue
    euros -= 1
    a = random.randint(0, 2)
    b = random.randint(0, 2)
    c = random.randint(0, 2)
    print(DRUM[a], DRUM[b], DRUM[c])
    if a == b == c:
        euros += 10
        print("You win €10")
    elif a == b or b == c or a == c:
        euros += 1
    print(f"{name}, your balance is €{euros}")
print(f"You leave with €{euros}")
"""

HANDS = """import random
MOVES = ["rock", "paper", "scissors"]
a = b = 0
while True:
    mine = input("rock, paper, scissors or quit: ")
    if mine == "quit":
        break
    if mine not in MOVES:
        continue
    theirs = random.choice(MOVES)
    print("You chose", mine, "and I chose", theirs)
    if mine == theirs:
        a += 0.5
        b += 0.5
        print("Tie")
    elif MOVES[MOVES.index(mine) - 1] == theirs:
        a += 1
        print(mine, "beats", theirs)
        print("You win")
    else:
        b += 1
        print("You lose")
    print("You", a, "Computer", b)
print("Your final score is", a)
print("You are the winner" if a > b else "The computer wins the game" if b > a else "Level")
"""

SCORES = 'print("You", a, "Computer", b)'
DRAW = "theirs = random.choice(MOVES)"
HALVES = 'def show(n):\n    return (str(int(n)) if n != 0.5 else "") + ("½" if n % 1 else "")\na = b = 0'
ANIMATION = 'euros -= 1\n    for frame in range(2):\n        print(*[random.choice(DRUM) for drum in DRUM], end="\\r")'
ASK_AGE = 'def ask_age():\n    age = ""\n    while not age.isdigit():\n        age = input("Age? ")\n    return age\n'
HOW_MANY = """spins = ""
while not spins.isdigit() or spins == "0":
    spins = input("How many spins? ")
left = int(spins)
while euros > 0 and left > 0:"""
ONE = "random.sample(DRUM, 1)"
NAMED = [text for reel in "abc" for text in (f"{reel} = random.randint(0, 2)", f"{reel} = random.choice(DRUM)")]
NAMED += ["DRUM[a], DRUM[b], DRUM[c]", "a, b, c"]
PRIZE = """    bonus = 3 if a == b == "CHERRY" else 2 if a == b else 0
    if bonus == 2:
        print("Bonus: $", bonus)
"""
SPELT_OUT = '\n    print("I have", {"R": "rock", "P": "paper", "S": "scissors"}[theirs])'
THREE_DRAWS = SLOT[SLOT.index("a = random") : SLOT.index("    if a == b == c")]
COUNTED_DRAWS = """seen = {}
    for drum in range(3):
        face = random.choice(DRUM)
        print(face)
        seen[face] = seen.get(face, 0) + 1
    most = 0
    for face in seen:
        most = max(most, seen[face])
"""
LEADER_FIRST = 'print(*([a, "-", b, "to you"] if a >= b else [b, "-", a, "to the computer"]))'
TWO_MODES = """two = input("1 two people, 2 against the computer: ") == "1"
a = b = 0"""


def asking(again):
    ask = f'def ask():\n    key = input("1 spin, 2 leave: ")\n    if key not in ["1", "2"]:\n        {again}\n'
    return ['input("1 spin, 2 leave: ")', "ask()", 'name = ""', ask + '    return key\nname = ""']


# By name: what a fault says, or None for a pass, and then each text and what takes its place.
# fmt: off
SLOT_EDITS = {
    "as_written": [None],
    "prize_in_a_variable": [None, "    if a == b == c:", "    prize = 0\n    if a == b == c:",
                            "euros += 10", "prize = 10", "euros += 1\n", "prize = 1\n    euros += prize\n"],
    "possessive_name": [None, "{name}, your", "{name}'s"],
    "animated": [None, "euros -= 1", ANIMATION],
    "prize_in_two_parts": [None, 'print("You win €10")', 'print("You win €1")\n        print("You win €9 more")'],
    "chocolate_bar": [None, '"BAR"', '"🍫"'],
    "age_check": [None, "euros = 5", 'if int(ask_age()) < 18:\n    quit()\neuros = 5',
                  'name = ""', ASK_AGE + 'name = ""'],
    "number_of_spins": [None, "while euros > 0:", HOW_MANY, "euros -= 1", "euros -= 1\n    left -= 1"],
    "prize_paid_to_a_copy": ["you paid €0, the rule pays €10", "euros += 10", "pay(euros)",
                             '        print("You win €10")\n', "",
                             'name = ""', 'def pay(euros):\n    euros += 10\nname = ""'],
    "prize_told_by_name": ['told "Zara wins €20 and more"', '"You win €10"', 'name, "wins €20 and more"'],
    "prize_with_a_sign": ['told "+€5"', "You win €10", "+€5"],
    "stake_told_before_a_dash": ['told "Balance €1 - go on?"', "    key = ",
                                 '    print("Balance €1 - go on?")\n    key = '],
    "menu_of_rules": [None, '2 leave: ")', '2 leave, 3 rules: ")\n    if key == "3":\n        print("Match them")'],
    "menu_that_crashes": ['Typing "3" with €5: your program stops with an error', '2 leave: ")',
                          '2 leave, 3 rules: ")\n    if key == "3":\n        print("A spin is " + 1)'],
    "walks_away_with_the_opening": ['"Walking away with €5"', "You leave with €{euros}", "Walking away with €5"],
    "prize_called_a_loss": ['told "You lose €10"', "You win", "You lose"],
    "other_stake_and_prize": ["a go costs €2", "euros -= 1", "euros -= 2", "euros += 10", "euros += 20"],
    "three_told_in_words": [None, "    print(DRUM[a], DRUM[b], DRUM[c])",
                            '    print(*(["Three", DRUM[a]] if a == b == c else [DRUM[a], DRUM[b], DRUM[c]]))'],
    "crashes_before_drawing": ["stops with an error", "euros -= 1", 'euros -= "1"'],
    "topped_up_to_the_opening": ["you left €5, the rule leaves €0", "        euros += 1\n",
                                 "        euros += 1\n    elif euros == 0:\n        euros += 5\n"],
    "topped_up_by_way_of_a_sum": ["you left €5, the rule leaves €0", "        euros += 1\n",
                                  "        euros += 1\n    elif euros == 0:\n        more = euros + 5\n"
                                  "        euros = more\n"],
    "count_told": [None, "You win €10", 'You got three", DRUM[a], "and win €10'],
    "pair_called_three": ['told "You got three BAR"', "        euros += 1\n",
                          '        euros += 1\n        print("You got three", DRUM[a])\n'],
    "record_shown_as_balance": ["the player is told", "euros = 5", "euros = best = 5", "is €{euros}", "is €{best}",
                                '    print(f"{name}', '    best = max(best, euros)\n    print(f"{name}'],
    "seven_among_pictures": ["☂ and 7 are not in this game", '"BAR", "CHERRY", "DOLLAR"', '"☂", "7", "CHERRY"', *NAMED],
    "each_drum_a_list": ["PLUM is not in this game", '"BAR"', '"PLUM"', "a = random.randint(0, 2)", f"a = {ONE}",
                         "b = random.randint(0, 2)", f"b = {ONE}", "c = random.randint(0, 2)", f"c = {ONE}",
                         "DRUM[a], DRUM[b], DRUM[c]", "a[0], b[0], c[0]"],
    "prize_is_no_reel": ["FIG, KIWI and LIME are not in this game", '"BAR", "CHERRY", "DOLLAR"',
                         '"FIG", "CHERRY", "KIWI", "LIME"', *NAMED,
                         "    if a == b == c:", PRIZE + "    if a == b == c:"],
    "other_english_fruit": ["APPLE, MANGO and PEAR are not in this game", '"BAR", "CHERRY", "DOLLAR"',
                            '"APPLE", "MANGO", "PEAR"', *NAMED],
    "bet_read_only_for_a_prize": ["asks for a bet", "euros -= 1", 'euros -= 1\n    bet = input("How much? ")',
                                  "euros += 10", "euros += 10 * int(bet)"],
    "asks_by_calling_itself": [None, *asking("return ask()")],
    "second_answer_is_lost": ['Typing "abc" and then "1" with €5: your game asks again, but does not act',
                              *asking("ask()")],
    "second_answer_crashes": ['Typing "abc" and then "1" with €5: your program stops', *asking("key = ask() + 1")],
    "name_of_a_reel_used_again": [None, THREE_DRAWS, COUNTED_DRAWS, "a == b == c", "most == 3",
                                  "a == b or b == c or a == c", "most == 2"],
    "crashes_after_a_word_key": ["stops with an error", "1 spin, 2 leave", "spin or leave", '"2"', '"leave"',
                                 '"1"', '"spin"', "euros -= 1", "euros -= cost", "euros = 5", "euros = 5\ncost = None",
                                 "with €{euros}", "with €{euros + cost}"],
    "deposit_and_bet": ["asks for a bet", "euros = 5", 'euros = int(input("Deposit: "))', "euros -= 1",
                        'bet = int(input("Bet: "))\n    if bet > euros:\n        continue\n    euros -= bet'],
}
HANDS_EDITS = {
    "as_written": [None],
    "rival_has_a_name": [None, "You lose", "Quillon wins", '"Computer"', '"Quillon"'],
    "rival_drawn_by_lot": [None, "a = b = 0", 'a = n = 0\nrival = random.choice(["Kit", "Lux"])', "b += 0.5", "pass",
                           "b += 1", "pass", DRAW, DRAW + "\n    n += 1", '"Computer", b', "rival, n - a",
                           '"You lose"', 'rival, "wins"', "\nprint(\"You are", "\nb = n - a\nprint(\"You are"],
    "player_is_me": [None, "You win", "I win", "You lose", "Computer wins", SCORES, 'print("Me", a, "Computer", b)',
                     '"You chose", mine, "and I chose"', 'mine, "against"'],
    "taunt": [None, 'print("You win")', 'print("You win")\n        print("I will win the next one!")'],
    "wish": [None, "You lose", "Bad luck, hope you win next"],
    "halves": [None, "a = b = 0", HALVES, SCORES, 'print("You", show(a), "Computer", show(b))'],
    "both_win": [None, '"Tie"', '"You both win"'],
    "same": [None, '"Tie"', '"Same"'],
    "table": [None, SCORES, 'print("Computer  You")\n    print(b, a)'],
    "scaled_in_steps": [None, DRAW,
                        "luck = random.random()\n    luck *= 3\n    luck += 1\n    theirs = MOVES[int(luck) - 1]"],
    "giving_up_loses": [None, '"You are the winner" if a > b else "The computer wins the game" if b > a else "Level"',
                        '"You lose the game"'],
    "two_people_offered_first": [None, "a = b = 0", TWO_MODES, DRAW,
                                 'theirs = input("Second move: ") if two else random.choice(MOVES)'],
    "named_in_a_title": [None, '"scissors"]', '"scissor"]\nprint("The Rock Paper Scissors Game")',
                         "rock, paper, scissors or quit: ", "Your move: "],
    "match_with_whole_ties": ["you gave 1 to the player and 1", "while True:", "for turn in range(5):",
                              "a += 0.5", "a += 1", "b += 0.5", "b += 1"],
    "any_letter_is_taken": [None, '"rock", "paper", "scissors"]', '"R", "P", "S"]', "rock, paper, scissors or quit",
                            "R for rock, P for paper, S for scissors or quit", "    if mine not in MOVES:",
                            '    if len(mine) == 1 and mine not in MOVES:\n        print("Capitals")\n'
                            "        continue\n    if mine not in MOVES:", "    " + DRAW,
                            "    " + DRAW + SPELT_OUT],
    "leader_first": [None, SCORES, LEADER_FIRST],
    "own_move_given_to_the_computer": ['told "The computer chose rock"', '"You chose", mine, "and I chose", theirs',
                                       '"The computer chose", mine', '"You lose"', 'theirs, "wins. You lose"'],
    "both_reset_beside_counters": ["go back to where they started", "a = b = 0", "wins = losses = 0",
                                   "    " + DRAW, "    a = b = 0\n    " + DRAW, "a += 1", "a += 1\n        wins += 1",
                                   "b += 1", "b += 1\n        losses += 1", '"You", a, "Computer", b',
                                   '"Your score", a, "Computer score", b', "import random", "import random\na = b = 0"],
    "table_swapped": ["you gave 1 to the player and 0", SCORES, 'print("Computer  You")\n    print(a, b)'],
    "moves_swapped": ['told "You chose paper and I chose rock"', 'mine, "and I chose", theirs',
                      'theirs, "and I chose", mine'],
    "rule_backwards": ['told "scissors beats rock"', 'mine, "beats", theirs', 'theirs, "beats", mine'],
    "final_score_is_the_rivals": ['told "Your final score is', 'is", a)', 'is", b)'],
    "loser_named_the_winner": ["which is not so", "if a > b else", "if a < b else", "if b > a else", "if b < a else"],
    "one_score_reset": ["go back to where they started", "while True:", "while True:\n    b = 0",
                        '"Computer", b', '"Computer score", b'],
    "quit_among_the_moves": ["can be quit, which is none of", DRAW, 'theirs = random.choice(MOVES + ["quit"])'],
}
# fmt: on


def edited(program, edits):
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert program.count(old) == 1, old
        program = program.replace(old, new)
    return program


class Telling(unittest.TestCase):
    def check_each(self, game, program, table):
        texts = {f"{name}.py": edited(program, edits) for name, (_, *edits) in table.items()}
        reports = check_texts(self, game, texts)
        for name, (says, *_) in table.items():
            with self.subTest(name):
                report = reports[f"{name}.py"]
                self.assertEqual(report["verdict"], "fail" if says else "pass", report["reason"])
                if says:
                    self.assertIn(says, report["reason"]["sentence"])

    def test_a_slot_machine(self):
        self.check_each("slot-machine", SLOT, SLOT_EDITS)

    def test_a_program_in_another_language_than_its_name_says_is_undecided(self):
        report = check_texts(self, "slot-machine", {"python.java": SLOT})["python.java"]
        self.assertEqual(report["verdict"], "undecided")
        self.assertIn("This is Python. Choose Python", report["reason"]["sentence"])

    def test_a_deposit_is_mistyped_too(self):
        asks = {"bare.py": 'int(input("Deposit: "))', "careful.py": "deposit()"}
        careful = (
            'def deposit():\n    text = input("Deposit: ")\n    return int(text) if text.isdigit() else deposit()\n'
        )
        texts = {name: edited(careful + SLOT, ["euros = 5", f"euros = {ask}"]) for name, ask in asks.items()}
        reports = check_texts(self, "slot-machine", texts)
        self.assertIn('Typing "abc" for the amount', broken_rules(reports["bare.py"])[RUNS])
        self.assertNotIn(RUNS, broken_rules(reports["careful.py"]))

    def test_a_loop_counter_is_no_credit(self):
        program = (
            'import random\nwhile input("Play? y/n ") == "y":\n    for go in range(1, 40):\n'
            '        row = random.choices(["Bar", "Cherry", "Dollar"], k=3)\n        print(*row)\n'
            "        if len(set(row)) == 1:\n            break\n"
        )
        self.assertEqual(assumed(check_texts(self, "slot-machine", {"tries.py": program})["tries.py"])["credit"], "")

    def test_numbered_counters_are_not_the_computers(self):
        program = re.sub(r"\bb\b", "c2", re.sub(r"\ba\b", "c1", HANDS.partition("    " + SCORES)[0]))
        scores = assumed(check_texts(self, "rock-paper-scissors", {"counters.py": program})["counters.py"])
        self.assertEqual((scores["humanScore"], scores["computerScore"]), ("c1", "c2"))

    def test_a_game_of_hands(self):
        self.check_each("rock-paper-scissors", HANDS, HANDS_EDITS)
