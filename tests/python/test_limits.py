"""Programs at and past the limits get an answer or a clear refusal, natively and within WebAssembly's stack."""

from tests.python.cpython import REFUSAL, ComparingTest
from tests.support import arcade, arcade_wasm, needs_wasm


def blocks(depth):
    return "".join(" " * level + "if 1:\n" for level in range(depth)) + " " * depth + "print(1)\n"


DOUBLED = "a = b = ()\nfor i in range(90):\n    a = (a, a)\n    b = (b, b)\n"
NESTED = "a = b = []\nfor i in range(5000):\n    a = [a]\n    b = [b]\n"

WITHIN = {
    "blocks": blocks(60),
    "brackets": "print(" + "(" * 198 + "1" + ")" * 198 + ")",
    "lists": "print(len(" + "[" * 195 + "]" * 195 + "))",
    "calls": "print(" + "abs(" * 195 + "1" + ")" * 195 + ")",
    "keys": "print(" + "max([" * 60 + "1" + "], key=abs)" * 60 + ")",
    "a long sum": "print(1" + " + 0" * 195 + ")",
    "many elifs": "if 0: pass\n" + "elif 0: pass\n" * 2000 + "else: print(1)",
    "a long list": "print(max([" + "1, " * 20000 + "]))",
    "recursion": "def f(n): return n and f(n - 1) or 1\nprint(f(990))",
}

PAST = {
    "blocks": (blocks(61), "more than 60 levels"),
    "brackets": ("(" * 50000, "more than 200 levels"),
    "signs": ("-" * 50000 + "1", "more than 200 levels"),
    "sums": ("1" + " + 1" * 50000, "more than 200 levels"),
    "sums of sums": ("(" * 90 + "1" + (" + 1" * 100 + ")") * 90, "more than 200 levels"),
    "methods": ("''" + ".lower()" * 20000, "more than 200 levels"),
    "conditionals": ("1 if 1 else " * 20000 + "1", "more than 200 levels"),
    "lambdas": ("lambda: " * 20000 + "1", "more than 200 levels"),
    "patterns": ("match 1:\n case " + "[" * 50000 + "]" * 50000 + ":\n  pass", "more than 200 levels"),
    "parameters": ("def f(" + "".join(f"p{n}, " for n in range(256)) + "): pass", "more than 255 names"),
    "text": ("'ab' * 10 ** 18", "longer than the limit"),
    "a list": ("list(range(10 ** 18))", "longer than the limit"),
    "padding": ("f'{1:99999999999}'", "longer than the limit"),
    "printing shared parts": (DOUBLED + "print(a)", "longer than the limit"),
    "comparing shared parts": (DOUBLED + "print(a == b)", "one operation takes more than"),
    "comparing nested lists": (NESTED + "print(a == b)", REFUSAL),
    "printing nested lists": (NESTED + "print(a)", REFUSAL),
}


class Limits(ComparingTest):
    def try_all(self, command):
        for name, source in WITHIN.items():
            with self.subTest(within=name):
                result = self.run_arcade(source, command=command)
                self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "1\n", ""))
        for name, (source, words) in PAST.items():
            with self.subTest(past=name):
                result = self.run_arcade(source, command=command)
                self.assertEqual(result.returncode, 1)
                self.assertIn(words, result.stderr)

    def test_natively(self):
        self.try_all(arcade)

    @needs_wasm
    def test_in_webassembly(self):
        self.try_all(arcade_wasm)
