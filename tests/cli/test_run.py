"""`arcade run`, and what all commands share: usage, files and exit statuses."""

import unittest

from tests.support import arcade, arcade_wasm, needs_wasm, temporary_folder

SCRIPTS = {
    "fruit-machine": "y\n" * 40,
    "slot-machine": "Zoë\n\n" + "1\n" * 40,
    "rock-paper-scissors": "rock\npaper\n" * 20,
    "lizard-spock": "Spock\nlizard\n" * 20,
    "mind-reader": "rock\npaper\n" * 20,
}


class Run(unittest.TestCase):
    def program(self, source, name="program.txt"):
        path = temporary_folder(self) / name
        path.write_text(source, encoding="utf-8")
        return path

    def test_a_seed_repeats_and_others_differ(self):
        first, again, other = (arcade("run", "lizard-spock", "--seed", seed, stdin="rock\n" * 20) for seed in (7, 7, 8))
        self.assertEqual(first.stdout, again.stdout)
        self.assertNotEqual(first.stdout, other.stdout)

    @needs_wasm
    def test_a_seed_plays_alike_in_webassembly(self):
        for game, script in SCRIPTS.items():
            words = ("run", game, "--seed", 2**63 - 1)
            self.assertEqual(arcade_wasm(*words, stdin=script).stdout, arcade(*words, stdin=script).stdout)

    def test_forced_draws_come_first_and_leave_the_seed_alone(self):
        path = self.program("for i = 1 to 4\nprint(random(100, 999))\nnext i")
        free = arcade("run", path, "--seed", 1).stdout.split()
        self.assertEqual(arcade("run", path, "--seed=1", "--draws", "0,899").stdout.split(), ["100", "999", *free[:2]])

    def test_a_model_answer_that_cannot_be_read_is_wrong_usage(self):
        folder = temporary_folder(self)
        self.assertEqual(arcade("new", folder / "missing.py", "-o", folder / "task").returncode, 2)

    def test_a_closer_in_python_is_told_to_go_when_it_is_reached(self):
        run = arcade("run", self.program("if True:\n    print(1)\nendif\n", "program.py"))
        self.assertRegex(run.stderr, r"3:1: error: Python has no endif\. .* delete this line")

    def test_prompts_can_be_left_out(self):
        path = self.program('print(input("Name? ").length)')
        self.assertEqual(arcade("run", path, stdin="李\r\n").stdout, "Name? 1\n")
        self.assertEqual(arcade("run", path, "--no-prompts", stdin="ab").stdout, "2\n")

    def test_the_end_of_input_is_a_clean_end(self):
        for game in SCRIPTS:
            result = arcade("run", game)
            self.assertEqual(result.returncode, 0)
            self.assertIn("The input ended", result.stderr)

    def test_an_error_gives_its_place_and_status_1(self):
        path = self.program("print(1)\nprint(1 / 0)")
        result = arcade("run", path)
        self.assertEqual((result.returncode, result.stdout), (1, "1\n"))
        self.assertTrue(result.stderr.startswith(f"{path}:2:7: error: "), result.stderr)

    def test_wrong_usage_gives_status_2(self):
        for words in (
            [],
            ["dance"],
            ["run"],
            ["run", "no-such-file.txt"],
            ["run", temporary_folder(self)],
            ["run", "fruit-machine", "--seed"],
            ["run", "fruit-machine", "--seed", "-1"],
            ["run", "fruit-machine", "--draws", "1,,x"],
            ["run", "fruit-machine", "--fast"],
            ["translate", "fruit-machine", "--to", "basic"],
        ):
            result = arcade(*words)
            self.assertEqual((result.returncode, result.stdout), (2, ""), words)
            self.assertTrue(result.stderr)

    def test_help_lists_every_command(self):
        result = arcade("--help")
        self.assertEqual(result.returncode, 0)
        for command in ("run", "flowchart", "translate", "odds", "check", "package"):
            self.assertIn(f"arcade {command} ", result.stdout)
