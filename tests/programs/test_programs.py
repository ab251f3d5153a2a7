"""Every program gives its expected output and messages through `arcade run`, natively and in WebAssembly."""

import re
import unittest

from tests.programs.corpus import programs
from tests.support import arcade, arcade_wasm, needs_wasm


class ProgramsTest(unittest.TestCase):
    def check(self, program, command):
        result = command("run", program.path, *program.run_options, stdin=program.stdin)
        self.assertEqual(result.stdout, program.output, result.stderr)
        given = re.findall(r":(\d+:\d+): (error|warning|hint): (.*)", result.stderr)
        for message in program.messages:
            texts = [text for place, severity, text in given if (place, severity) == (message.place, message.severity)]
            self.assertTrue(any(message.text in text for text in texts), result.stderr)
        serious = [message for message in program.messages if message.severity != "hint"]
        self.assertEqual(sum(severity != "hint" for _, severity, _ in given), len(serious), result.stderr)
        self.assertEqual(result.returncode != 0, program.fails)

    def check_all(self, command):
        self.assertGreater(len(programs()), 150)
        for program in programs():
            with self.subTest(program.name):
                self.check(program, command)

    def test_natively(self):
        self.check_all(arcade)

    @needs_wasm
    def test_in_webassembly(self):
        self.check_all(arcade_wasm)
