#!/usr/bin/env python3
"""Quick commands for working on the arcade. docs/building.md describes them."""

import argparse
import subprocess
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parent.parent)

from tools.native import FLAVOURS, build_native
from tools.process import ROOT, run_script


def build(options: argparse.Namespace) -> int:
    build_native(options.flavour, options.targets or ["arcade"])
    return 0


def test(options: argparse.Namespace) -> int:
    program = f"{options.suite}_tests"
    return subprocess.call([build_native(options.flavour, [program]) / program, *options.arguments], cwd=ROOT)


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

    options = parser.parse_args()
    return int(options.action(options))


if __name__ == "__main__":
    run_script(main)
