"""`arcade match`."""

import unittest

from tests.classroom.downloads import written, zipped
from tests.support import ROOT, arcade, temporary_folder

PLANS = ROOT / "tests/native/design/plans"
FRUIT_MACHINE = (ROOT / "assets/games/fruit-machine/solution.txt").read_text()


class MatchCommand(unittest.TestCase):
    def saved(self, name, text, encoding="utf-8"):
        path = temporary_folder(self) / name
        path.write_text(text, encoding)
        return path

    def test_a_game_matches_its_translation_and_both_keep_its_rules(self):
        code = self.saved("main.py", arcade("translate", "fruit-machine", "--to", "python").stdout)
        result = arcade("match", "fruit-machine", code, "--game", "fruit-machine")
        self.assertEqual(
            (result.returncode, result.stdout),
            (0, "The chart matches the code. Both keep every rule of the game, on every outcome.\n"),
        )

    def test_an_outline_is_compared_by_structure_however_it_was_saved(self):
        plan = (PLANS / "rock_paper_scissors.txt").read_text()
        for text, encoding in [(plan, "utf-8"), (plan.replace("  ", "\t").replace("\n", "\r\n"), "utf-16")]:
            result = arcade("match", self.saved("plan.txt", text, encoding), PLANS / "rock_paper_scissors.py.txt")
            self.assertEqual(result.returncode, 0)
            self.assertIn("only the structure was compared", result.stdout)

    def test_the_first_difference_is_placed_in_both_files(self):
        chart = self.saved("chart.txt", FRUIT_MACHINE.replace("if credit < STAKE", "if credit >= STAKE"))
        result = arcade("match", chart, "fruit-machine")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(
            result.stdout,
            r"^Yes and No are swapped .*\n  .*chart.txt:20: if credit >= STAKE then\n  fruit-machine:20: if credit < ",
        )

    def test_the_same_structure_with_other_behaviour_differs(self):
        code = self.saved("code.txt", FRUIT_MACHINE.replace("balance, 500,", "balance, 400,"))
        result = arcade("match", "fruit-machine", code, "--game", "fruit-machine")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, "do not behave alike. Only the chart keeps this rule: .*Bells")

    def test_a_file_that_is_no_chart_is_named(self):
        result = arcade("match", self.saved("chart.drawio", "<mxfile><diagram/></mxfile>"), "fruit-machine")
        self.assertEqual((result.returncode, result.stdout), (3, ""))
        self.assertIn("draw.io", result.stderr)
        result = arcade("match", "fruit-machine", self.saved("code.py", "if x\n"))
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("code.py:1:", result.stderr)

    def test_the_teacher_gets_a_handed_in_chart_matched_afresh(self):
        plan = (
            (PLANS / "rock_paper_scissors.txt").read_text().replace("  print both scores\n", "  print <b>\n  break\n")
        )
        extras = {"hand-in-extras/chart.txt": plan, "hand-in-extras/report.txt": "The chart matches the code."}
        work = zipped({"game.py": (PLANS / "rock_paper_scissors.py.txt").read_text()} | extras)
        folder = written(self, {"all.zip": zipped({"Ada.zip": work})})
        arcade("check", "rock-paper-scissors", "all.zip", "--feedback", "pages", cwd=folder)
        pages = "".join(page.read_text() for page in (folder / "pages").iterdir())
        self.assertRegex(pages, "own chart</h3><p class=.box fail.>The code has an input that the chart lacks")
        self.assertNotIn("<b>", pages)

    def test_the_teacher_is_told_when_a_handed_in_chart_behaves_otherwise(self):
        code = FRUIT_MACHINE + "// Mine\n"
        charts = {"Ada": FRUIT_MACHINE.replace("balance, 500,", "balance, 400,"), "Bo": FRUIT_MACHINE}
        works = {
            f"{name}.zip": zipped(
                {"game.txt": code, "hand-in-extras/chart.txt": chart, "hand-in-extras/report.txt": ""}
            )
            for name, chart in charts.items()
        }
        folder = written(self, {"all.zip": zipped(works)})
        arcade("check", "fruit-machine", "all.zip", "--feedback", "pages", cwd=folder)
        pages = "".join(page.read_text() for page in (folder / "pages").iterdir())
        self.assertRegex(pages, "box fail.>They have the same structure, .*Only the code keeps this rule: .*Bells")
        self.assertRegex(pages, "box pass.>[^<]*Both keep every rule")

    def test_wrong_usage(self):
        for words in ([], ["fruit-machine"], ["fruit-machine", "no-such-file.txt"]):
            self.assertEqual(arcade("match", *words).returncode, 2)
