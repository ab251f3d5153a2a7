"""One thing that fails must not take the rest of a build or a test run with it."""

import contextlib
import io
import sys
import unittest
from unittest.mock import DEFAULT, patch

from tests.support import ROOT, temporary_folder
from tools import dist, lint, programs, suites, testing
from tools.process import Stuck
from tools.report import Report, capture
from tools.wasm_binary import EMPTY_MODULE


def stuck(*_, **__):
    raise Stuck("It broke.", "Mend it.")


class Failures(unittest.TestCase):
    def setUp(self):
        self.printed = self.enterContext(contextlib.redirect_stdout(io.StringIO()))
        self.said = self.enterContext(contextlib.redirect_stderr(io.StringIO()))

    def test_an_engine_that_cannot_be_split_is_released_whole(self):
        build = temporary_folder(self)
        (build / "arcade_web.wasm").write_bytes(b"not in a form that is understood")
        parts = dist.engine_parts(build, release=True)
        self.assertEqual(parts, [b"not in a form that is understood", EMPTY_MODULE, EMPTY_MODULE, EMPTY_MODULE])
        self.assertIn("Warning: the engine is left in one part", self.said.getvalue())

    def test_a_failure_a_crash_and_an_empty_suite_are_each_counted(self):
        with Report() as report:
            report.start("fails", ["false"])
            report.start("is missing", ["./no-such-program"])
            report.start("ran nothing", ["true"], count=suites.count_unittest)
            report.start("passes", ["true"])
            self.assertEqual(report.finish(), 1)
        self.assertTrue(self.printed.getvalue().endswith("1 passed, 3 failed\n"))

    def test_a_second_try_shows_the_first_failure_and_can_fail_too(self):
        script = 'if [ -e "$0" ]; then echo "ℹ pass 1"; else touch "$0"; echo unlucky; false; fi'
        with Report() as report:
            for name, command in {
                "once": ["sh", "-c", script, temporary_folder(self) / "tried"],
                "always": ["false"],
            }.items():
                report.start_with_second_try(name, command, {}, suites.count_node)
            self.assertEqual(report.finish(), 1)
        self.assertIn("unlucky", self.printed.getvalue())
        self.assertTrue(self.printed.getvalue().endswith("1 passed, 1 failed\n"))

    def test_a_hang_is_stopped(self):
        outcome = capture([sys.executable, "-c", "import signal; signal.pause()"], limit=0.1)
        self.assertFalse(outcome.succeeded)
        self.assertIn("Stopped after", outcome.output)

    def test_failed_builds_leave_the_suites_that_do_not_need_them(self):
        def build_native(flavour, _):
            return stuck() if flavour == "sanitize" else ROOT

        selection = testing.select(["odds", "browser/odds"], native_only=False)
        with (
            patch.multiple(testing, build_native=build_native, build_dist=stuck, build_wasm=stuck),
            patch.object(testing, "_fetch_programs", return_value={}),
            patch.multiple(Report, start=DEFAULT) as mocks,
            Report() as report,
        ):
            testing.start_tests(report, selection, native_only=False)
        started = [call.args[0] for call in mocks["start"].call_args_list]
        self.assertEqual((started[0], report.failed), ("native/odds_tests", 3))
        self.assertIn("odds/test_odds_command.py", started)
        self.assertNotIn("browser/odds", started)

    def test_a_linter_that_cannot_be_had_leaves_the_others(self):
        with patch.object(programs, "find", stuck), Report() as report:
            lint.lint(report, ["engine/text/utf8.cpp"], fix=False)
        self.assertEqual((report.passed, report.failed), (2, 1))

    def test_what_clang_14_cannot_compile_is_found_by_the_quick_checks(self):
        text = "std::ranges::sort(a);\nstd::ranges::rotate(a, b);\nstd::ranges::remove_copy(a, b, c);"
        self.assertEqual([problem[:8] for problem in lint.views_used("a.cpp", text)], ["a.cpp:2:"])
