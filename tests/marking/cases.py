"""Right and wrong programs, each made by a few edits to a plain one in samples/, in pseudocode and in Python.

An edit's text holds `<<pseudocode|python>>` where the languages differ. A wrong program names the rule that it breaks.
"""

import re
from dataclasses import dataclass
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"


@dataclass
class Case:
    game: str
    name: str
    edits: tuple
    verdict: str = "pass"
    rule: str = ""
    says: str = ""

    def text(self, suffix):
        def spelt(text):
            return re.sub(r"<<(.*?)\|(.*?)>>", lambda both: both[1 if suffix == ".txt" else 2], text, flags=re.S)

        program = (SAMPLES / self.game / f"plain{suffix}").read_text(encoding="utf-8")
        for old, new in zip(self.edits[::2], self.edits[1::2], strict=True):
            assert spelt(old) in program, (self.name, spelt(old))
            program = program.replace(spelt(old), spelt(new))
        return program


def right(game, name, *edits):
    return Case(game, name, edits)


def wrong(game, name, rule, says, *edits):
    return Case(game, name, edits, "fail", rule, says)


def unsure(game, name, says, *edits):
    return Case(game, name, edits, "undecided", says=says)


FRUIT, SLOT, HANDS, SPOCK = "fruit-machine", "slot-machine", "rock-paper-scissors", "lizard-spock"
RANDOM = "<<random|random.randint>>"
THEN, END = "<< then|:>>", "<<    endif\n|>>"
DRAWS = "".join(f"    {reel} = pictures[{RANDOM}(0, 5)]\n" for reel in "abc")
ASK = f'    reply = input("Have a go? ")\n    if reply == "n"{THEN}\n        break\n{END}'
PAY = "    money = money - 20\n"
SHOW = '    print("Money:", money)\n'
JACKPOT = "        money = money + 500\n"
FIVE = '"Cherry", "Bell", "Lemon", "Orange", "Star"'
POUNDS = ("money = 100", "money = 1.0", ">= 20", ">= 0.2", "- 20", "- 0.2", "- 100", "- 1")
POUNDS += ("+ 500", "+ 5", "+ 100", "+ 1", "+ 50", "+ 0.5")
NUMBERS = (f"pictures[{RANDOM}(0, 5)]", f"{RANDOM}(1, 6)", '.count("Skull")', ".count(6)", 'a == "Bell"', "a == 2")
PICK = f"    other = hands[{RANDOM}(0, 2)]\n"
RETRY = '    while again != "1" <<AND|and>> again != "2"<<|:>>\n'
RETRY += '        again = input("Only 1 or 2, please: ")\n<<    endwhile\n|>>'

# fmt: off
CASES = [
    right(FRUIT, "pounds", *POUNDS, SHOW, "    money = round(money, 2)\n" + SHOW),
    right(FRUIT, "another order and case", f'{FIVE}, "Skull"', '"skull", "star", "orange", "lemon", "bell", "cherry"',
          '"Skull"', '"skull"', '"Bell"', '"bell"'),
    right(FRUIT, "sorted list", DRAWS, f"    row = [{', '.join(['random.choice(pictures)'] * 3)}]\n    row.sort()\n",
          "print(a, b, c)", "print(row)", "[a, b, c]", "row", "a == b", "row[0] == row[1]",
          "b == c", "row[1] == row[2]", 'a == "Bell"', 'row[0] == "Bell"', " <<OR|or>> a == c", ""),
    right(FRUIT, "numbers from 1 to 6", *NUMBERS,
          "print(a, b, c)", "print(pictures[a - 1], pictures[b - 1], pictures[c - 1])"),
    right(FRUIT, "one draw of 216", DRAWS, f"    n = {RANDOM}(0, 215)\n    a = pictures[n <<DIV|//>> 36]\n"
          "    b = pictures[n <<DIV|//>> 6 % 6]\n    c = pictures[n % 6]\n"),
    right(FRUIT, "draw before the prompt", DRAWS, "", ASK, DRAWS + ASK),
    right(FRUIT, "first spin unasked", ASK, "", SHOW, SHOW + ASK),
    right(FRUIT, "two prompts", PAY, '    input("Press Enter")\n' + PAY),
    right(FRUIT, "the question is whether to stop", "Have a go? ", "Had enough? ", '"n"', '"y"'),
    right(FRUIT, "asks and then refuses", "while money >= 20", "while <<true|True>>",
          PAY, f'    if money < 20{THEN}\n        print("No money")\n        continue\n{END}{PAY}'),
    right(FRUIT, "statistics and a history", "money = 100\n", "money = 100\nspins = 0\nbest = 0\nhistory = []\n",
          SHOW, f"    spins = spins + 1\n    if money > best{THEN}\n        best = money\n{END}"
          '    history.append(a + b + c)\n    print("Spin", spins, "best", best)\n' + SHOW,
          'print("Bye")', "print(history)"),
    right(FRUIT, "debt", "max(0, money - 100)", "money - 100"),

    wrong(FRUIT, "pair on reels 1 and 3", "Two alike", "with £1: you paid 0p, the rule pays 50p",
          " <<OR|or>> a == c", ""),
    wrong(FRUIT, "two Skulls also paid", "Two Skulls", "Skull", "money - 100)", "money - 100 + 50)"),
    wrong(FRUIT, "one Skull counted as two", "A go costs", "Skull", "[a, b, c].count", "[a, b, c, a].count"),
    wrong(FRUIT, "three Bells paid twice", "Three Bells", "Bell, Bell, Bell with £1: you paid £6, the rule pays £5",
          JACKPOT, JACKPOT + "        money = money + 100\n"),
    wrong(FRUIT, "wins not charged", "Two alike", "Is the 20p for the go taken?",
          PAY, "", "- 100)", "- 120)", "+ 50\n", "+ 50\n    else<<|:>>\n    " + PAY),
    wrong(FRUIT, "no spin at 20p", "Play ends", "With 20p left, your game stops", ">= 20", "> 20"),
    wrong(FRUIT, "a spin with 10p", "Play ends", "With 10p left, your game allows another go", ">= 20", "> 0"),
    wrong(FRUIT, "a symbol never comes up", "Each reel", "Skull never comes up", "(0, 5)", "(0, 4)"),
    wrong(FRUIT, "a symbol comes up too often", "Each reel", "Star comes up 2 times in 7",
          '"Star"', '"Star", "Star"', "(0, 5)", "(0, 6)"),
    wrong(FRUIT, "reels tied together", "Each reel", "comes up", f"c = pictures[{RANDOM}(0, 5)]", "c = a"),
    wrong(FRUIT, "float drift", "Play ends", "With 20p left, your game stops", *POUNDS),
    wrong(FRUIT, "a rare crash", "It never crashes", "Bell, Bell, Bell with £1: your program stops with an error",
          JACKPOT, JACKPOT + "        print(pictures[6])\n"),
    wrong(FRUIT, "a rare endless loop", "It never crashes", "Bell, Bell, Bell with £1: your program gets stuck",
          JACKPOT, JACKPOT + '        while money > 0<<|:>>\n            print("Ring")\n<<        endwhile\n|>>'),
    wrong(FRUIT, "wrong start", "The player starts", "starts with £2", "money = 100", "money = 200"),
    wrong(FRUIT, "leaving costs a go", "may leave", "leaving should change nothing",
          "        break", "    " + PAY + "        break"),
    wrong(FRUIT, "no way to leave", "may leave", "No answer lets the player leave", ASK, '    input("Press Enter")\n'),
    wrong(FRUIT, "the wrong reel is shown", "The player sees", "not shown", "print(a, b, c)", "print(a, b, b)"),
    wrong(FRUIT, "Bells and Lemons exchanged", "Three Bells", "the rule pays", 'a == "Bell"', 'a == "Lemon"'),
    wrong(FRUIT, "a cap on the ninth go", "Three Bells", "you paid", "money + 500", "min(money + 500, 4000)"),

    unsure(FRUIT, "a draw of a real number", "real number", f"c = pictures[{RANDOM}(0, 5)]",
           "r = random.random()\n    c = pictures[int(r * r * 6)]"),
    unsure(FRUIT, "symbols with no names", "which symbol", *NUMBERS),

    wrong(SLOT, "takes any choice", "A blank name", "should ask again", RETRY, ""),
    wrong(SLOT, "checks a choice once", "A blank name", "should ask again",
          '    while again != "1"', '    if again != "1"', "<<    endwhile\n|Only>>", "<<    endif\n|Only>>"),
    wrong(SLOT, "a wrong choice costs", "A blank name", "cost nothing",
          '        again = input("Only', '        euros = euros - 1\n        again = input("Only'),
    wrong(SLOT, "takes a blank name", "A blank name", "Leaving the name blank", '= ""', '= "?"'),
    wrong(SLOT, "never uses the name", "their name", "uses the player's name",
          "print(who, ", "print(", '"Press Enter, " + who', '"Press Enter"'),
    wrong(SLOT, "plays on at nothing", "At €0", "allows another go", "euros == 0", "euros < 0"),
    wrong(SLOT, "hides the balance", "Every spin shows", "not told", '    print(who, "now has", euros)\n', ""),

    right(HANDS, "draw before the prompt", PICK, "", "    pick = input", PICK + "    pick = input"),
    right(HANDS, "asks to play again", '"Computer", mine)\n',
          f'"Computer", mine)\n    if input("Again? ") != "yes"{THEN}\n        break\n{END}'),
    wrong(HANDS, "picks once", "picks afresh", "not drawn again", PICK, "", "mine = 0\n", "mine = 0\n" + PICK.lstrip()),
    wrong(HANDS, "copies the player", "picks afresh", "every time", PICK, "    other = pick\n"),
    wrong(HANDS, "a tie is a loss", "A tie", "you gave 0 to the player and 1 to the computer",
          "mine + 0.5", "mine + 1", "yours + 0.5", "yours + 0"),
    wrong(HANDS, "every result backwards", "A winning move", "you gave", "gap == 1", "gap == 2"),
    wrong(HANDS, "announces the wrong winner", "A winning move", "Computer wins", "yours + 1\n",
          'yours + 1\n        print("Computer wins!")\n'),
    wrong(HANDS, "asks only once", "Play goes on", "without asking", '    pick = input("Your hand? ")\n', "",
          "mine = 0\n", 'mine = 0\npick = input("Your hand? ")\n'),
    wrong(HANDS, "first to three", "Play goes on", "stops after round 3", "while <<true|True>>", "while mine < 3"),
    wrong(SPOCK, "one wrong cell", "A winning move", "Your lizard against the computer's Spock",
          "[0, 2, 0, 1, 2]", "[0, 2, 0, 1, 0]"),
]
# fmt: on
