"""At each limit a program runs; just past it, it is refused in words. WebAssembly has the smaller stack."""

import unittest

from tests.support import arcade, arcade_wasm, needs_wasm, temporary_folder

SOURCE_BYTES = 256 * 1024


def padded(size):
    return "print(1)\n//".ljust(size, "x")


def nested_blocks(depth, closers):
    headers = [" " * level + "if true then" for level in range(depth)]
    return "\n".join([*headers, " " * depth + "print(1)", *["endif"] * (depth * closers)])


def recursion(depth):
    return f"function down(n)\nif n == 1 then\nreturn 1\nendif\nreturn down(n - 1)\nendfunction\nprint(down({depth}))"


def nested_arrays(depth):
    return f"a = 1\nfor i = 1 to {depth}\na = [a]\nnext i\nb = a\nprint(b.length)"


def memory(megabytes):
    return f'texts = []\nfor i = 1 to {megabytes}\ntexts.append("x" * 999000 + i)\nnext i\nprint(1)'


def output(lines):
    return f'for i = 1 to {lines}\nprint("1" * 99999)\nnext i'


# A program for a size, the largest size that must run, a size that must be refused, and words of the refusal.
# `print(…)` is one step of an expression's depth.
LIMITS = {
    "source": (padded, SOURCE_BYTES, SOURCE_BYTES + 1, "256 KB"),
    "blocks with closers": (lambda n: nested_blocks(n, True), 60, 61, "limit is 60"),
    "blocks by indentation": (lambda n: nested_blocks(n, False), 60, 61, "limit is 60"),
    "brackets": (lambda n: f"x = {'(' * n}1{')' * n}\nprint(x)", 200, 201, "limit is 200"),
    "operators in a row": (lambda n: f"x = 1{' * 1' * n}\nprint(x)", 200, 201, "limit is 200"),
    "powers in a row": (lambda n: f"x = 1{' ^ 1' * n}\nprint(x)", 200, 201, "limit is 200"),
    "signs in a row": (lambda n: f"x = {'- ' * n}1\nprint(x)", 200, 201, "limit is 200"),
    "methods in a row": (lambda n: f"x = '1'{'.upper' * n}\nprint(x)", 200, 201, "limit is 200"),
    "calls inside calls": (lambda n: f"x = {'abs(' * n}1{')' * n}\nprint(x)", 200, 201, "limit is 200"),
    "recursion": (recursion, 999, 1000, "1000 calls"),
    "arrays inside arrays": (nested_arrays, 60, 61, "60 deep"),
    "text": (lambda n: f'x = "x" * {n}\nprint(1)', 1_000_000, 1_000_001, "1 million bytes"),
    "array": (lambda n: f"array x[{n}]\nprint(1)", 1_000_000, 1_000_001, "1 million items"),
    "memory": (memory, 42, 90, "48"),
    "output": (output, 100, 101, "10 million"),
}

# Far past a limit, these would overflow the stack of a reader that did not count.
HUGE = {
    "brackets": "x = " + "(" * 200_000,
    "lists": "x = " + "[" * 200_000,
    "operators": "x = 1" + "+1" * 100_000,
    "nots": "x = " + "NOT " * 60_000 + "true",
    "indexes": "x = a" + "[0]" * 80_000,
    "loops in all": "x = all(true" + " for a in b" * 20_000 + ")",
    "conditions in all": "x = all(true for a in [1]" + " if true" * 20_000 + ")",
    "blocks": "do\n" * 18_000 + "until true\n" * 18_000,
    "blocks on one line": "if true then " * 20_000,
}

# Length is not depth.
LONG = {
    "elseif chain": "x = 0\nif x == 1 then\nx = 1\n" + "elseif x == 1 then\nx = 1\n" * 9000 + "else\nprint(1)\nendif",
    "array of values": "x = [" + "1, " * 50_000 + "1]\nprint(x[50000])",
    "appending": "x = []\nfor i = 1 to 300000\nx.append(i)\nnext i\nprint(x[0])",
    "joining": 'x = ""\nfor i = 1 to 900000\nx = x + "1"\nnext i\nprint(x[0])',
    "statements": "x = 1\n" * 40_000 + "print(x)",
    "subroutines": "".join(f"def f{i}():\n return {i}\n" for i in range(8000)) + "print(f1())",
    "deepest of both": nested_blocks(60, True).replace("print(1)", f"print({'abs(' * 199}1{')' * 199})"),
}


class NativeLimitsTest(unittest.TestCase):
    command = staticmethod(arcade)

    def run_source(self, source):
        path = temporary_folder(self) / "program.txt"
        path.write_text(source, encoding="utf-8")
        return self.command("run", path)

    def assert_runs(self, source):
        result = self.run_source(source)
        self.assertEqual((result.returncode, result.stdout[-2:]), (0, "1\n"), result.stderr)

    def assert_refused(self, source, words="limit"):
        result = self.run_source(source)
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertRegex(result.stderr, rf"program.txt:\d+:\d+: error: .*{words}")

    def test_at_and_past_each_limit(self):
        for name, (program, largest, too_large, words) in LIMITS.items():
            with self.subTest(name):
                self.assert_runs(program(largest))
                self.assert_refused(program(too_large), words)

    def test_far_past_a_limit(self):
        for name, source in HUGE.items():
            with self.subTest(name):
                self.assert_refused(source)

    def test_long_programs(self):
        for name, source in LONG.items():
            with self.subTest(name):
                self.assert_runs(source)

    def test_steps(self):
        self.assert_runs("for i = 1 to 20000000\nnext i\nprint(1)")
        self.assert_refused("while true\nendwhile", "200 million steps")


@needs_wasm
class WebAssemblyLimitsTest(NativeLimitsTest):
    command = staticmethod(arcade_wasm)
