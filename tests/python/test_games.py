"""Whole games in beginners' styles print what CPython prints, and fail where it raises."""

import ast
import random
from pathlib import Path

from tests.python.cpython import ComparingTest, run_cpython
from tests.support import arcade_wasm, needs_wasm

GAMES = sorted((Path(__file__).parent / "corpus").glob("*/*/*.py"))
USUAL_ANSWERS = ["", " ", "y", "n", "1", "2", "3", "abc", "Zoë", "rock", "paper", "scissors", "lizard", "Spock"]


def plays(source):
    """Gives the first play, and each of the next hundred that reaches a new line."""
    texts = [node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)]
    own = sorted({text for text in texts if isinstance(text, str) and text.isalnum()})
    reached = set()
    for seed in range(100):
        chance = random.Random(seed)
        favourite = chance.choice(own + USUAL_ANSWERS)
        answers = [favourite if chance.random() < 0.7 else chance.choice(own + USUAL_ANSWERS) for _ in range(25)]
        run = run_cpython(source, answers, seed)
        if not run.lines <= reached:
            reached |= run.lines
            yield seed, run


class Games(ComparingTest):
    def test_every_game_plays_as_in_cpython(self):
        self.assertGreaterEqual(len(GAMES), 40)
        for path in GAMES:
            source = path.read_text(encoding="utf-8")
            for seed, expected in plays(source):
                with self.subTest(game=path.name, seed=seed):
                    self.assert_agrees(self.run_arcade(source, expected.answers, seed), expected)

    @needs_wasm
    def test_in_webassembly(self):
        for path in GAMES[::4]:
            source = path.read_text(encoding="utf-8")
            seed, expected = max(plays(source), key=lambda play: len(play[1].output))
            with self.subTest(game=path.name, seed=seed):
                self.assert_agrees(self.run_arcade(source, expected.answers, seed, arcade_wasm), expected)
