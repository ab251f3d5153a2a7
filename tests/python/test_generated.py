"""Seeded programs print what CPython prints. PYTHON_SEEDS=N tries N times as many."""

import os
import re

from tests.python.cpython import REFUSAL, ComparingTest, needs_3_11, run_cpython
from tests.python.generator import ERRORS, Programs, expressions, guarded
from tests.support import arcade, arcade_wasm, needs_wasm

SEEDS = int(os.environ.get("PYTHON_SEEDS", "1"))
ANSWERS = ["1", "0", " 4 ", "-2", "3", "2", "5", "x"] * 5
BATCH = 60


@needs_3_11
class Generated(ComparingTest):
    def compare_batch(self, cases, command):
        """Returns how many were refused. A refusal ends the run, so the rest are run again without it."""
        refused = 0
        while cases:
            source = "import math, random\n" + "".join(guarded(*case) for case in cases)
            result = self.run_arcade(source, command=command)
            done = len(cases)
            if REFUSAL in result.stderr:
                done = (int(re.search(r":(\d+):\d+: error", result.stderr)[1]) - 2) // (len(ERRORS) + 1)
                refused += 1
            else:
                self.assertEqual(result.returncode, 0, result.stderr)
            expected = run_cpython("import math, random\n" + "".join(guarded(*case) for case in cases[:done]))
            lines = zip(cases[:done], result.stdout.splitlines(), expected.output.splitlines(), strict=True)
            for case, printed, wanted in lines:
                with self.subTest(case):
                    self.assertEqual(printed, wanted)
            cases = cases[done + 1 :]
        return refused

    def test_expressions(self):
        cases = list(expressions(1, 3000 * SEEDS))
        refused = sum(self.compare_batch(cases[at : at + BATCH], arcade) for at in range(0, len(cases), BATCH))
        self.assertLess(refused, len(cases) / 40)

    def test_programs(self):
        for seed in range(100 * SEEDS):
            with self.subTest(seed=seed):
                self.assert_same(Programs(seed).program(), ANSWERS, seed)

    @needs_wasm
    def test_in_webassembly(self):
        self.compare_batch(list(expressions(2, 340)), arcade_wasm)
        for seed in range(5):
            self.assert_same(Programs(seed).program(), ANSWERS, seed, arcade_wasm)
