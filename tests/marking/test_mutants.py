"""Mutation testing of each solution, with `arcade run` as the judge of the marker.

A mutant that passes must tell the player what the solution does. One that fails must differ from the solution on the
playthrough that was reported, in the way that its sentence says, and most must have the mutated line named.
"""

import random
import re
import unittest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.marking.checking import WORKERS, assumed, check_texts, replay
from tests.support import ROOT, arcade, temporary_folder

SWAPS = {"==": "!=", "!=": "==", ">=": ">", "<": "<=", ">": ">=", "AND": "OR", "OR": "AND", "+": "-", "-": "+"}
TOKEN = re.compile(r'"[^"]*"|//.*|\d+(?:\.\d+)?|[=!<>]=|\w+|\S')

# What to trace, the line before which a round is over, and the answers that play.
HANDS = ("computer, humanScore, computerScore", '    print("")\n')
GAMES = {
    "fruit-machine": ("sorted([reel1, reel2, reel3]), max(credit, 0)", "endwhile\n", ["y"]),
    "slot-machine": ("sorted([drum1, drum2, drum3]), max(balance, 0)", "    // A player with no money", ["1"]),
    "rock-paper-scissors": (*HANDS, ["rock", "paper", "scissors"]),
    "lizard-spock": (*HANDS, ["rock", "paper", "scissors", "lizard", "Spock"]),
    "mind-reader": (*HANDS, ["rock", "paper", "scissors"]),
}
# This passes though it prints something else: the loser's name alone, in place of the rule that decided the round.
# That tells the player nothing false, and the checklist leaves such wording to the teacher.
LESS_TOLD = {"return rules[i, 1]"}
# No one playthrough shows a chance, a missing part, the opening scores or that no answer works.
ABOUT_EVERY_GAME = "The rule says|game starts with|never asked|offers it for|whatever is typed|ends without"
WAYS_OUT = {"fruit-machine": "n", "slot-machine": "2"}


def mutants_of(source):
    """Every program that differs by one operator, one number, or one assignment left out."""
    for token in TOKEN.finditer(source):
        line = source[source.rfind("\n", 0, token.start()) + 1 : source.find("\n", token.end())]
        if token[0] in ("+", "-") and '"' in line:
            continue
        if token[0][0].isdigit():
            changes = (
                [str(float(token[0]) + 0.5)] if "." in token[0] else [str(int(token[0]) + step) for step in (1, -1)]
            )
        else:
            changes = [SWAPS[token[0]]] if token[0] in SWAPS else []
        for change in changes:
            yield source[: token.start()] + change + source[token.end() :]
    for line in re.finditer(r"^( +)(\w+) = .*$", source, re.M):
        yield source[: line.start()] + line[1] + "unused = 0" + source[line.end() :]


def traced(game, source):
    variables, before, _ = GAMES[game]
    assert before in source
    return source.replace(before, f'    print("TRACE", {variables})\n' + before, 1)


def trace_of(run):
    """The rounds that were played, and how the program ended."""
    rounds = [re.sub(r"\.0\b", "", line) for line in re.findall(r"TRACE.*", run.stdout)]
    return rounds, run.returncode != 0 and "error" in run.stderr, "input" in run.stderr


def told_by(run):
    """All that was printed, with money in pence and debt as nothing."""
    text = re.sub(r"£(\d+)\.(\d\d)", lambda money: f"{int(money[1] + money[2])}p", run.stdout)
    return re.sub(r"-\d+p", "0p", text)


def games_for(game):
    """Seeded games of ten rounds, then each pair and triple as a first round."""
    moves = GAMES[game][2]
    opening = ["Ada", ""] if game == "slot-machine" else []
    chooser = random.Random(1)
    for seed in range(12):
        answers = [chooser.choice(moves) for _ in range(9 if opening else 10)]
        yield ["--seed", seed], opening + answers
    if len(moves) == 1:
        faces = 6 if game == "fruit-machine" else 3
        for a in range(faces):
            b = (a + 1) % faces
            for draws in ((a, a, a), (a, a, b), (a, b, a), (b, a, a)):
                yield ["--seed", 1, "--draws", ",".join(map(str, draws))], opening or moves


def play_all(game, path, key=None):
    """`key` plays a go in place of the solution's own, since no particular key is marked."""
    keys = {GAMES[game][2][0]: key} if key else {}

    def play(options, answers):
        typed = "".join(keys.get(answer, answer) + "\n" for answer in answers)
        run = arcade("run", path, *options, stdin=typed)
        return trace_of(run), told_by(run)

    with ThreadPoolExecutor(WORKERS) as pool:
        return list(pool.map(lambda one: play(*one), games_for(game)))


class Mutants(unittest.TestCase):
    def judge(self, game):
        source = (ROOT / "assets/games" / game / "solution.txt").read_text(encoding="utf-8")
        mutants = list(mutants_of(source))
        texts = {f"{number}.txt": text for number, text in enumerate(mutants)}
        folder = temporary_folder(self)
        solution = folder / "solution.txt"
        solution.write_text(traced(game, source), encoding="utf-8")
        expected = play_all(game, solution)
        tally = Counter()
        for name, report in check_texts(self, game, texts).items():
            changed = [line for line in texts[name].splitlines() if line not in source.splitlines()]
            with self.subTest(changed=changed, reason=report["reason"]):
                tally[report["verdict"]] += 1
                mutant = folder / name
                mutant.write_text(traced(game, texts[name]), encoding="utf-8")
                if report["verdict"] == "pass":
                    aside = any(line.strip() in LESS_TOLD for line in changed)
                    played = play_all(game, mutant, assumed(report).get("play"))
                    self.assertEqual([trace for trace, _ in played], [trace for trace, _ in expected])
                    self.assertEqual(played == expected, not aside)
                else:
                    self.assertEqual(report["verdict"], "fail")
                    self.assert_reproduces(game, solution, mutant, report["reason"], expected)
                    line = texts[name].splitlines()[report["reason"].get("line", 1) - 1]
                    tally["line named"] += line != source.splitlines()[report["reason"].get("line", 1) - 1]
        print(f"{game}: {dict(tally)}")
        self.assertGreater(tally["fail"], len(mutants) // 3)
        self.assertGreaterEqual(tally["line named"], 0.85 * tally["fail"])

    def assert_reproduces(self, game, solution, mutant, fault, expected):
        sentence = fault["sentence"]
        if "draws" not in fault or re.search(ABOUT_EVERY_GAME, sentence):
            self.assertNotEqual(play_all(game, mutant), expected)
            return
        if "gets stuck" in sentence:
            # Replaying it would take as long as the machine allows a loop.
            self.assertRegex(sentence, r"line \d")
            return
        if "No answer lets the player leave" in sentence:
            fault = {**fault, "answers": [*fault["answers"], WAYS_OUT[game]]}
        found, due = replay(mutant, fault), replay(solution, fault)
        if "stops with an error" in sentence:
            self.assertEqual((found.returncode, "error" in found.stderr), (1, True))
        elif said := re.search(r'(?:is told|program says|keeps asking) "(.*?)…?"', sentence):
            self.assertIn(said[1], found.stdout)
            self.assertNotEqual(found.stdout, due.stdout)
        elif re.search(
            "you paid|you left|you gave|a go costs|your game stops|allows another go|stops after", sentence, re.I
        ):
            self.assertNotEqual(trace_of(found), trace_of(due))
        else:
            self.assertNotEqual(found.stdout, due.stdout)

    def test_fruit_machine(self):
        self.judge("fruit-machine")

    def test_slot_machine(self):
        self.judge("slot-machine")

    def test_rock_paper_scissors(self):
        self.judge("rock-paper-scissors")

    def test_lizard_spock(self):
        self.judge("lizard-spock")

    def test_mind_reader(self):
        self.judge("mind-reader")
