"""Tasks that are marked from a model answer alone. All the programs are model-written."""

import json
import re
import unittest

from tests.marking.checking import broken_rules, check_files, check_texts, replay
from tests.support import ROOT, arcade, temporary_folder

SAMPLES = ROOT / "tests/tasks/samples"
SHELF = ROOT / "assets/shelf"
MACHINES = sorted(path.parent for path in ROOT.glob("assets/games/*/task.json"))
GUESS = SAMPLES / "guess-the-number/model.py"
GRADE = SAMPLES / "grade-calculator/model.py"

# The model asks again for a move that it does not know, but says nothing, so only the brief could say if that matters.
NEEDS_A_QUESTION = {"rps-best-of-three/right-play-again.py"}


def reworded(path, **changes):
    text = path.read_text(encoding="utf-8")
    for old, new in changes.values():
        assert old in text
        text = text.replace(old, new)
    return text


class Verdicts(unittest.TestCase):
    def test_right_programs_pass_and_wrong_ones_fail_in_a_game_that_can_be_replayed(self):
        for folder in sorted(SAMPLES.iterdir()):
            paths = sorted([*folder.glob("right-*"), *folder.glob("wrong-*")])
            for path, report in zip(paths, check_files(next(folder.glob("model.*")), paths), strict=True):
                name = f"{folder.name}/{path.name}"
                with self.subTest(name):
                    due = "undecided" if name in NEEDS_A_QUESTION else "pass" if "right-" in name else "fail"
                    self.assertEqual(report["verdict"], due, report["reason"])
                    if due == "fail" and "transcript" in report["reason"]:
                        played = replay(path, report["reason"])
                        shown = [line for line in report["reason"]["transcript"] if line != "…"]
                        self.assertIn(shown[-1].split()[0], played.stdout)

    def test_a_fault_gives_the_answers_the_cause_and_the_line(self):
        [boundary] = check_files(GRADE, [GRADE.with_name("wrong-boundary.py")])
        self.assertEqual(
            broken_rules(boundary),
            {
                "Says “A” when it should": "After the answer 70, it should say “A”, but it prints “Your grade is B”. "
                "Look at line 9."
            },
        )
        [short] = check_files(GUESS, [GUESS.with_name("wrong-never-100.py")])
        self.assertIn("Line 3 draws from 1 to 99, but it should draw from 1 to 100.", short["reason"]["sentence"])
        self.assertEqual(list(broken_rules(short)), ["Everything happens with the right chance"])

    def test_wording_that_cannot_be_read_is_a_question_and_never_a_verdict(self):
        text = reworded(GUESS, low=("Too low", "Kalt"), high=("Too high", "Heiss"))
        report = check_texts(self, GUESS, {"mine.py": text})["mine.py"]
        self.assertEqual(report["verdict"], "undecided")
        line = re.search("“(.*)”", report["question"]["text"])[1]
        verdicts = {
            option["label"]: check_texts(self, GUESS, {"mine.py": text}, "--bind", option["bind"])["mine.py"]["verdict"]
            for option in report["question"]["options"]
        }
        meant = {"Kalt": "Too low", "Heiss": "Too high"}[line]
        self.assertEqual(verdicts, {label: "pass" if label == meant else "fail" for label in verdicts})

    def test_a_verdict_says_what_was_only_sampled(self):
        [guess] = check_files(GUESS, [GUESS])
        self.assertRegex(guess["covered"], r"after that, only [\d,]+ sample games")
        self.assertIn("every whole number from 0 to 101", guess["covered"])

    def test_every_slip_in_a_model_fails_unless_it_changes_nothing(self):
        harmless = {
            GRADE: [],
            SAMPLES / "rps-best-of-three/model.py": [],
            SAMPLES / "slot-with-bet/model.py": [],
            ROOT / "assets/games/higher-or-lower/solution.txt": [],
            ROOT / "assets/games/guess-the-number/solution.txt": [],
            # The guess that the loop starts from may be anything that is not the secret.
            GUESS: ["Line 4, -1 in place of 0"],
            # A difference is even when the sum is, the players' numbers are not used, and the last dice differ.
            SAMPLES / "two-player-dice/model.py": [
                "Line 7, - in place of +",
                *(f"Line 14, {new} in place of {old}" for new, old in [(2, 1), (0, 1), (3, 2), (1, 2)]),
                "Line 28, >= in place of >",
            ],
        }
        for model, due in harmless.items():
            result = arcade("new", model, "-o", temporary_folder(self) / "task", "--slips")
            slips = re.findall(r"^  (Line \d+, .*?): (pass|fail|undecided)", result.stdout, re.MULTILINE)
            self.assertGreater(len(slips), 10)
            self.assertEqual([slip for slip, verdict in slips if verdict != "fail"], due)


class Machines(unittest.TestCase):
    def lead(self, game, text):
        return check_texts(self, game, {"mine.py": text})["mine.py"]["reason"]["sentence"]

    def test_dice_games_behind_a_log_in_or_with_dice_in_another_order(self):
        paths = sorted((ROOT / "tests/tasks/machines/samples").iterdir())
        for path, report in zip(paths, check_files("two-player-dice", paths), strict=True):
            with self.subTest(path.name):
                self.assertEqual(report["verdict"], "pass" if "right-" in path.name else "fail", report["reason"])

    def test_a_log_in_with_no_way_past_is_no_failure(self):
        text = 'import random\nif input("Password: ")[::-1] == "terces":\n    print(random.randint(1, 6))\n'
        report = check_texts(self, "two-player-dice", {"mine.py": text})["mine.py"]
        self.assertEqual(report["verdict"], "undecided")
        self.assertIn("get past this log-in", report["reason"]["sentence"])

    def states(self, game, text):
        report = check_texts(self, game, {"mine.py": text})["mine.py"]
        return {rule["text"]: rule["state"] for rule in report["rules"]}

    def test_a_rule_that_was_never_put_to_the_test_is_not_met(self):
        one_call = self.states(
            "higher-or-lower",
            "import random\na = random.randint(1, 13)\nprint('The first card is', a)\n"
            "call = input('Higher or lower? (h/l) ')\nb = random.randint(1, 13)\nprint('The next card is', b)\n"
            "print('Your score:', 1 if call == 'h' and b > a else 0)\n",
        )
        self.assertNotEqual(one_call["The score is the number of right calls"], "met")
        self.assertEqual((one_call["The first card is shown"], one_call["Each new card is shown"]), ("met", "met"))
        one_round = self.states(
            "two-player-dice",
            "import random\na, b = [random.randint(1, 6) + random.randint(1, 6) for _ in range(2)]\n"
            "print(f'Player 1: {a}, Player 2: {b}')\n",
        )
        self.assertNotEqual(one_round["There are five rounds"], "met")

    def test_a_fixed_secret_breaks_only_the_rule_on_chance(self):
        states = self.states("guess-the-number", reworded(GUESS, a=("random.randint(1, 100)", "50")))
        self.assertEqual(
            {text: state for text, state in states.items() if state != "met"},
            {"The secret is from 1 to 100, each equally likely": "broken"},
        )

    def test_no_starter_is_near_a_pass(self):
        for folder in sorted((ROOT / "assets/games").iterdir()):
            paths = sorted(folder.glob("starter.*"))
            self.assertEqual(len(paths), 3)
            for path, report in zip(paths, check_files(folder.name, paths), strict=True):
                with self.subTest(game=folder.name, starter=path.name):
                    self.assertLessEqual(report["score"], 35)

    def test_the_leading_fault_is_the_cause(self):
        game = "guess-the-number"
        self.assertIn(
            "never picks anything at random", self.lead(game, reworded(GUESS, a=("random.randint(1, 100)", "7")))
        )
        self.assertIn("only when it is called", self.lead(game, 'def main():\n    input("Guess: ")\n'))
        swapped = GUESS.with_name("wrong-hints-swapped.py").read_text(encoding="utf-8")
        self.assertRegex(self.lead(game, swapped), "should say “Too (high|low).”, but it prints")


class Folders(unittest.TestCase):
    def new(self, model):
        folder = temporary_folder(self) / "my-task"
        result = arcade("new", model, "-o", folder)
        self.assertEqual(result.returncode, 0, result.stderr)
        return folder

    def test_a_new_folder_marks_as_its_model_does(self):
        paths = sorted(GRADE.parent.glob("*-*.py"))
        marks = [
            [(each["verdict"], each["score"]) for each in check_files(game, paths)] for game in (GRADE, self.new(GRADE))
        ]
        self.assertEqual(marks[0], marks[1])

    def test_version_1_of_task_json_changes_the_checklist(self):
        folder = self.new(GRADE)
        (folder / "task.json").write_text(
            """{"version": 1, "rules": [
              {"about": "says U", "text": "Under 50 is ungraded", "weight": 30, "wordings": ["no grade"]},
              {"about": "says invalid", "need": "never"},
              {"about": "uses a subroutine", "need": "must", "weight": 5}]}""",
            encoding="utf-8",
        )
        text = reworded(GRADE, ungraded=('"U"', '"Sadly no grade"'), invalid=('print("Invalid")', "pass"))
        report = check_texts(self, folder, {"mine.py": text})["mine.py"]
        self.assertEqual(list(broken_rules(report)), ["Uses a subroutine"])
        self.assertIn({"text": "Under 50 is ungraded", "weight": 30, "state": "met", "reason": None}, report["rules"])

    def test_a_rule_that_the_model_has_lost_is_named(self):
        folder = self.new(GRADE)
        (folder / "solution.py").write_text(reworded(GRADE, grade=('"U"', '"F"')), encoding="utf-8")
        result = arcade("check", folder, GRADE)
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stderr, "says U.*which the model answer does not do")

    def test_new_refuses_what_it_cannot_use(self):
        folder = temporary_folder(self)
        for text, reason in [
            ("x = int(input())\n", "prints nothing"),
            ("print(1 +\n", "model.py:1"),
            ("print(1 / 0)\n", "stops before"),
        ]:
            (folder / "model.py").write_text(text, encoding="utf-8")
            result = arcade("new", folder / "model.py", "-o", folder / "task")
            self.assertEqual((result.returncode, (folder / "task").exists()), (1, False))
            self.assertIn(reason, result.stderr)
        self.assertIn("is there already", arcade("new", GRADE, "-o", folder).stderr)


class Shelf(unittest.TestCase):
    def test_each_solution_passes_and_each_starter_and_bug_fails(self):
        folders = [*sorted(SHELF.iterdir()), *MACHINES]
        self.assertEqual(len(folders), 12)
        for folder in folders:
            solution = (folder / "solution.txt").read_text(encoding="utf-8")
            texts = {"solution.txt": solution}
            texts |= {path.name: path.read_text(encoding="utf-8") for path in folder.glob("starter.*")}
            for challenge in folder.glob("challenge.json"):
                ladder = json.loads(challenge.read_text(encoding="utf-8"))["ladder"]
                self.assertGreaterEqual(len(ladder), 5)
                for rung in ladder:
                    [edit] = rung["edits"]
                    self.assertEqual(solution.count(edit["find"]), 1)
                    texts[rung["id"] + ".txt"] = solution.replace(edit["find"], edit["replace"])
            for name, report in check_texts(self, folder.name, texts).items():
                with self.subTest(task=folder.name, program=name):
                    self.assertEqual(report["verdict"], "pass" if name == "solution.txt" else "fail", report["reason"])
