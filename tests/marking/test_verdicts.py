"""Right programs pass however they are written, and wrong ones fail for the right reason."""

import json
import unittest
from pathlib import Path

from tests.marking.cases import CASES, SAMPLES
from tests.marking.checking import assumed, broken_rules, check_files, check_texts, replay
from tests.marking.java_cases import in_java
from tests.support import ROOT, arcade, temporary_folder

# tests/tasks has the games that are marked from their solution alone.
GAMES = sorted(path.name for path in (ROOT / "assets/games").iterdir() if not (path / "task.json").exists())
CORPUS = ROOT / "tests/python/corpus"

REASONS = {
    "and_or_confusion": "Cherry, Cherry, Bell with £1: you left £5.80",
    "float_pounds": "drifted to 0.19999999999999996",
    "forgot_global": "credit has no value yet",
    "index_past_the_end": "line 9. IndexError",
    "outer_pair_missed": "Cherry, Bell, Cherry with £1: you paid 0p",
    "sample_never_repeats": "Does each reel have a draw of its own?",
    "weighted_reels": "Cherry comes up 1 time in 4",
    "letters_crash": 'Typing "abc" with €4: your program stops with an error',
    "number_joined_to_text": "line 14. TypeError",
    "plays_on_in_debt": "With €0 left, your game allows another go",
    "triple_pays_twice": "you paid €11, the rule pays €10",
    "chooses_only_once": "move is not drawn again",
    "compares_the_words": "Your rock against the computer's paper: you gave 1 to the player",
    "never_scissors": "never plays scissors",
    "ties_score_nothing": "you gave 0 to the player and 0 to the computer",
    "missing_comma": "lizardspock is not in this game",
    "one_rule_backwards": "Your lizard against the computer's Spock",
}


class Verdicts(unittest.TestCase):
    def assert_passes(self, report):
        self.assertEqual((report["verdict"], report["score"], report["reason"]), ("pass", 100, None))
        self.assertIn("first 10", report["covered"])

    def assert_verdicts(self, suffix, text_of):
        for game in GAMES:
            cases = {case.name + suffix: case for case in CASES if case.game == game}
            reports = check_texts(self, game, {name: text_of(case) for name, case in cases.items()})
            for name, case in cases.items():
                with self.subTest(game=game, case=name):
                    report = reports[name]
                    self.assertEqual(report["verdict"], case.verdict, report["reason"])
                    if case.verdict == "pass":
                        self.assert_passes(report)
                    elif case.verdict == "undecided":
                        self.assertIsNone(report["score"])
                        self.assertIn(case.says, report["reason"]["sentence"])
                    else:
                        self.assertLess(report["score"], 100)
                        [sentence] = [said for rule, said in broken_rules(report).items() if case.rule in rule]
                        self.assertIn(case.says, sentence)

    def test_each_case_in_pseudocode(self):
        self.assert_verdicts(".txt", lambda case: case.text(".txt"))

    def test_each_case_in_python(self):
        self.assert_verdicts(".py", lambda case: case.text(".py"))

    def test_each_case_in_java(self):
        folder = temporary_folder(self)
        self.assert_verdicts(".java", lambda case: in_java(case, folder))

    def test_programs_in_other_styles_pass(self):
        for game in GAMES:
            paths = sorted((SAMPLES / game).iterdir()) + sorted(CORPUS.glob(f"{game}/correct/*.py"))
            for report in check_files(game, paths):
                with self.subTest(report["file"]):
                    self.assert_passes(report)

    def test_the_faulty_python_programs_fail_for_their_own_reasons(self):
        for game in GAMES:
            for report in check_files(game, sorted(CORPUS.glob(f"{game}/faulty/*.py"))):
                with self.subTest(report["file"]):
                    self.assertEqual(report["verdict"], "fail", report["reason"])
                    self.assertIn(REASONS[Path(report["file"]).stem], report["reason"]["sentence"])

    def test_each_solution_passes_and_so_does_its_python_translation(self):
        for game in GAMES:
            solution = (ROOT / "assets/games" / game / "solution.txt").read_text(encoding="utf-8")
            texts = {"own.txt": solution, "translated.py": arcade("translate", game, "--to", "python").stdout}
            for name, report in check_texts(self, game, texts).items():
                with self.subTest(game=game, file=name):
                    self.assert_passes(report)

    def test_starters_run_and_leave_most_to_do(self):
        for game in GAMES:
            for report in check_files(game, sorted((ROOT / "assets/games" / game).glob("starter.*"))):
                with self.subTest(report["file"]):
                    self.assertEqual(report["verdict"], "fail", report["reason"])
                    self.assertTrue(0 < report["score"] <= 50, report["score"])
                    self.assertEqual(report["rules"][-1]["state"], "met")

    def test_a_first_question_starts_a_go_even_before_any_money_moves(self):
        for report in check_files("fruit-machine", sorted((ROOT / "tests/marking/half_built").iterdir())):
            with self.subTest(report["file"]):
                self.assertNotIn("without asking", assumed(report).values())

    def test_a_program_that_moves_no_money_is_not_said_to_have_paid(self):
        [report] = check_files("fruit-machine", [ROOT / "tests/marking/half_built/fruit-machine.txt"])
        self.assertIn("Bell, Bell, Lemon with £1: you left £1, the rule leaves £1.30.", broken_rules(report).values())

    def test_one_fault_costs_one_rule_and_its_playthrough_is_shortest(self):
        drift, pair = (
            next(case for case in CASES if case.name == name) for name in ("float drift", "pair on reels 1 and 3")
        )
        reports = check_texts(self, "fruit-machine", {"drift.py": drift.text(".py"), "pair.py": pair.text(".py")})
        self.assertEqual([report["score"] for report in reports.values()], [90, 90])
        self.assertEqual(len(reports["drift.py"]["reason"]["before"]), 4)
        self.assertEqual(assumed(reports["drift.py"])["unit"], "pounds")
        fault = reports["pair.py"]["reason"]
        self.assertEqual((fault["round"], fault["answers"]), (1, ["y"]))
        self.assertTrue(fault["draws"][0] == fault["draws"][2] != fault["draws"][1])
        self.assertIn("Money: 80", replay(reports["pair.py"]["file"], fault).stdout)

    def test_corrections_settle_what_behaviour_cannot(self):
        nameless = {"a.py": next(case for case in CASES if case.name == "symbols with no names").text(".py")}

        def verdict(*binds):
            options = [word for bind in binds for word in ("--bind", bind)]
            return check_texts(self, "fruit-machine", nameless, *options)["a.py"]

        others = ["Cherry=1", "Orange=4", "Star=5", "Skull=6"]
        self.assert_passes(verdict("Bell=2", "Lemon=3", *others, "credit=money", "reels=a,b,c", "unit=pence", "quit=n"))
        self.assertEqual(verdict("Bell=3", "Lemon=2", *others)["verdict"], "fail")
        self.assertIn("no variable", verdict("credit=purse")["reason"]["sentence"])

    def test_every_rung_of_every_ladder_fails_in_both_languages(self):
        for game in GAMES:
            folder = ROOT / "assets/games" / game
            texts = {}
            for rung in json.loads((folder / "challenge.json").read_text(encoding="utf-8"))["ladder"]:
                text = (folder / "solution.txt").read_text(encoding="utf-8")
                for edit in rung["edits"]:
                    text = text.replace(edit["find"], edit["replace"])
                texts[rung["id"] + ".txt"] = text
            reports = list(check_texts(self, game, texts).values())
            python = {
                Path(one["file"]).stem + ".py": arcade("translate", one["file"], "--to", "python").stdout
                for one in reports
            }
            for own, translated in zip(reports, check_texts(self, game, python).values(), strict=True):
                with self.subTest(own["file"]):
                    self.assertEqual(own["verdict"], "fail")
                    self.assertEqual(broken_rules(own).keys(), broken_rules(translated).keys())
