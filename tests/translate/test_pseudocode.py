"""Pseudocode made from Python or Java prints what that prints, or is refused with its line."""

import json
import re
import sys
import unittest
from pathlib import Path

from tests.python.cpython import run_cpython
from tests.python.test_games import GAMES, plays
from tests.support import JAVAC, ROOT, arcade, run, temporary_folder


def samples(name):
    """Each program follows a `### title` line. A comment that starts with `<` is an answer."""
    parts = re.split(r"^### (.*)\n", Path(__file__).with_name(name).read_text(encoding="utf-8"), flags=re.MULTILINE)
    for title, source in zip(parts[1::2], parts[2::2], strict=True):
        yield title, source, re.findall(r"^(?:#|//)< ?(.*)$", source, re.MULTILINE)


class PseudocodeTest(unittest.TestCase):
    maxDiff = 3000

    def setUp(self):
        self.folder = temporary_folder(self)

    def translate(self, name, source, target="pseudocode"):
        (self.folder / name).write_text(source, encoding="utf-8")
        return arcade("translate", self.folder / name, "--to", target)

    def output_of(self, name, source, answers, seed):
        (self.folder / name).write_text(source, encoding="utf-8")
        result = arcade("run", self.folder / name, "--seed", seed, stdin="".join(line + "\n" for line in answers))
        self.assertEqual(result.returncode, 0, result.stderr + source)
        return result.stdout

    def check_samples(self, file, name, expected_output):
        for title, source, answers in samples(file):
            with self.subTest(title):
                result = self.translate(name, source)
                if refusal := re.fullmatch(r"refused (\d+): (.*)", title):
                    self.assertEqual((result.returncode, result.stdout), (1, ""))
                    self.assertRegex(result.stderr, rf"{name}:{refusal[1]}:\d+: error: .*{re.escape(refusal[2])}")
                    continue
                self.assertEqual(result.returncode, 0, result.stderr)
                # The translator's own trial plays lower seeds.
                printed = self.output_of("made.txt", result.stdout, answers, 101)
                self.assertEqual(printed, expected_output(source, answers, 101), result.stdout)


class FromPython(PseudocodeTest):
    def test_each_difference_between_the_languages(self):
        self.check_samples("to_pseudocode.txt", "program.py", lambda *play: run_cpython(*play).output)

    def test_whole_games(self):
        translated = 0
        for path in GAMES:
            source = path.read_text(encoding="utf-8")
            result = self.translate("program.py", source)
            if result.returncode != 0:
                self.assertRegex(result.stderr, r"program\.py:\d+:\d+: error: ")
                continue
            translated += 1
            # What catches the end of its input goes on printing, and Python's parting words go to standard error.
            runs = [play for play in plays(source) if not play[1].error and not re.search("EOFError|except:", source)]
            made = re.sub(r'exit\(".*"\)', "exit()", result.stdout)
            for seed, expected in sorted(runs, key=lambda play: len(play[1].lines))[-2:]:
                with self.subTest(game=path.name, seed=seed):
                    self.assertEqual(self.output_of("made.txt", made, expected.answers, seed), expected.output, made)
        print(f"Python games: {translated} of {len(GAMES)} translated into pseudocode", file=sys.stderr)
        self.assertGreater(translated, len(GAMES) / 2)

    def test_a_plain_program_comes_out_in_standard_form(self):
        source = (ROOT / "tests/marking/half_built/fruit-machine.py").read_text(encoding="utf-8")
        made = self.translate("program.py", source).stdout
        for line in (
            'array symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]',
            "credit = 100  // in pence",
            "    reel1 = symbols[random(0, symbols.length - 1)]",
            '    print("You have " + str(credit) + "p.")',
            "endwhile",
        ):
            self.assertIn(line, made.splitlines())
        self.assertNotRegex(made, "import|function|procedure")

    def test_python_reaches_java_by_way_of_pseudocode(self):
        result = self.translate("program.py", "for go in range(3):\n    print(f'Go {go}')  # counts\n", "java")
        self.assertIn('System.out.println("Go " + go);  // counts', result.stdout)

    def test_a_long_program_is_refused_at_once(self):
        self.assertIn("the limit is 64 KB", self.translate("program.py", "print(1)\n" * 8000).stderr)


class FromJava(PseudocodeTest):
    def test_each_difference_between_the_languages(self):
        # tests/java holds the arcade's Java to the real one.
        self.check_samples("java_to_pseudocode.txt", "Main.java", lambda *play: self.output_of("Main.java", *play))

    def test_every_game_in_java_passes_its_check_and_comes_back_as_pseudocode(self):
        for game in sorted(path.name for path in (ROOT / "assets" / "games").iterdir()):
            with self.subTest(game):
                java = arcade("translate", game, "--to", "java").stdout
                back = self.translate("Main.java", java)
                self.assertEqual(back.returncode, 0, back.stderr)
                checked = arcade("check", game, self.folder / "Main.java")
                self.assertEqual(checked.returncode, 0, checked.stdout + checked.stderr)

    def test_every_java_starter_compiles_and_scores_as_the_python_one_does(self):
        starters = sorted((ROOT / "assets" / "games").glob("*/starter.java"))
        for number, starter in enumerate(starters):
            copy = self.folder / f"p{number}" / "Main.java"
            copy.parent.mkdir()
            copy.write_text(f"package p{number}; " + starter.read_text(encoding="utf-8"), encoding="utf-8")
            results = json.loads(
                arcade("check", starter.parent.name, starter, starter.with_suffix(".py"), "--json").stdout
            )
            java, python = (result["score"] for result in results["results"])
            self.assertTrue(0 <= java == python < 100, (starter, java, python))
        compiled = run(JAVAC, "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", *self.folder.glob("*/Main.java"))
        self.assertEqual(compiled.returncode, 0, compiled.stderr)
