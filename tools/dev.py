#!/usr/bin/env python3
"""Quick commands for working on the arcade. docs/building.md describes them."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parent.parent)

from tools import lint, suites, tidy
from tools.dist import build_dist
from tools.fuzzing import fuzz
from tools.native import FLAVOURS, build_native
from tools.process import ROOT, Stuck, run_script
from tools.report import Report
from tools.wasm import build_wasm


def build(options: argparse.Namespace) -> int:
    build_native(options.flavour, options.targets or ["arcade"])
    return 0


def test(options: argparse.Namespace) -> int:
    program = f"{options.suite}_tests"
    return subprocess.call([build_native(options.flavour, [program]) / program, *options.arguments], cwd=ROOT)


def python_suite(options: argparse.Namespace) -> int:
    files = [Path(options.suite).resolve()] if options.suite.endswith(".py") else suites.python_files(options.suite)
    if not files:
        raise Stuck(f"There is no tests/{options.suite}/test_*.py.", "Name a folder of tests/, or a file in one.")
    env = suites.native_environment(build_native(options.flavour, ["arcade"]) / "arcade")
    if options.wasm:
        env |= suites.wasm_environment(build_wasm("web-dev", ["arcade"]))
    if options.dist:
        env |= suites.dist_environment(build_dist(release=False))
    return subprocess.call(suites.python_command(files, options.arguments), cwd=ROOT, env=os.environ | env)


def browser(options: argparse.Namespace) -> int:
    files = suites.browser_files(Path(options.name).name.removesuffix(".test.mjs"))
    if not files:
        raise Stuck(f"There is no tests/browser/{options.name}.test.mjs.", "Name one of the files in that folder.")
    env = suites.browser_environment() | suites.dist_environment(build_dist(release=False))
    if options.firefox:
        env |= suites.firefox_environment() | suites.IN_FIREFOX
    if options.arcade:
        env |= suites.native_environment(build_native(options.flavour, ["arcade"]) / "arcade")
    commands = [suites.browser_command(file, options.arguments) for file in files]
    return max(subprocess.call(command, cwd=ROOT, env=os.environ | env) for command in commands)


def web(_: argparse.Namespace) -> int:
    build_dist(release=False)
    return 0


def format_files(options: argparse.Namespace) -> int:
    files = lint.all_files() if options.all else options.files or lint.changed_files()
    with Report() as report:
        lint.lint(report, files, fix=True)
        if options.tidy:
            tidy.start(report, files)
        return report.finish()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flavour", choices=FLAVOURS, default="dev", help="which native build to use")
    commands = parser.add_subparsers(required=True)

    command = commands.add_parser("build", help="build native targets (default: arcade)")
    command.add_argument("targets", nargs="*")
    command.set_defaults(action=build)

    command = commands.add_parser("test", help="build and run one doctest suite")
    command.add_argument("suite")
    command.add_argument("arguments", nargs=argparse.REMAINDER)
    command.set_defaults(action=test)

    command = commands.add_parser("py", help="run the Python tests of one folder or file")
    command.add_argument("--wasm", action="store_true", help="build for the tests marked needs_wasm too")
    command.add_argument("--dist", action="store_true", help="build for the tests marked needs_dist too")
    command.add_argument("suite")
    command.add_argument("arguments", nargs=argparse.REMAINDER, help="for unittest, such as -k NAME")
    command.set_defaults(action=python_suite)

    command = commands.add_parser("browser", help="build dist/ quickly and run one file of browser tests")
    command.add_argument("--firefox", action="store_true", help="use Firefox in place of Chromium")
    command.add_argument("--arcade", action="store_true", help="build the native command for it too")
    command.add_argument("name")
    command.add_argument("arguments", nargs=argparse.REMAINDER, help="for Node.js, such as --test-name-pattern=X")
    command.set_defaults(action=browser)

    command = commands.add_parser("fuzz", help="fuzz tests/fuzz/NAME.cpp")
    command.add_argument("name")
    command.add_argument("seconds", type=int)
    command.add_argument("arguments", nargs=argparse.REMAINDER, help="more folders of seeds, or libFuzzer options")
    command.set_defaults(action=lambda options: fuzz(options.name, options.seconds, options.arguments))

    commands.add_parser("web", help="build dist/ quickly").set_defaults(action=web)

    command = commands.add_parser("format", help="format and lint files (default: those that differ from main)")
    command.add_argument("files", nargs="*")
    command.add_argument("--all", action="store_true")
    command.add_argument("--tidy", action="store_true", help="run clang-tidy too, which is slow")
    command.set_defaults(action=format_files)

    options = parser.parse_args()
    return int(options.action(options))


if __name__ == "__main__":
    run_script(main)
