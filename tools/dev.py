#!/usr/bin/env python3
"""Quick commands for working on the arcade. docs/building.md describes them."""

import argparse
import subprocess
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parent.parent)

from tools import lint
from tools.dist import build_dist
from tools.native import FLAVOURS, build_native
from tools.process import ROOT, run_script
from tools.report import Report


def build(options: argparse.Namespace) -> int:
    build_native(options.flavour, options.targets or ["arcade"])
    return 0


def test(options: argparse.Namespace) -> int:
    program = f"{options.suite}_tests"
    return subprocess.call([build_native(options.flavour, [program]) / program, *options.arguments], cwd=ROOT)


def web(_: argparse.Namespace) -> int:
    build_dist(release=False)
    return 0


def format_files(options: argparse.Namespace) -> int:
    report = Report()
    lint.lint(report, lint.all_files() if options.all else options.files or lint.changed_files(), fix=True)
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

    commands.add_parser("web", help="build dist/ quickly").set_defaults(action=web)

    command = commands.add_parser("format", help="format and lint files (default: those that differ from main)")
    command.add_argument("files", nargs="*")
    command.add_argument("--all", action="store_true")
    command.set_defaults(action=format_files)

    options = parser.parse_args()
    return int(options.action(options))


if __name__ == "__main__":
    run_script(main)
