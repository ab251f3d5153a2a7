#!/usr/bin/env python3
"""Builds and runs the benchmarks: each .cpp and .mjs file in this folder. docs/performance.md has the figures."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parents[2])

from tools import node, programs, suites
from tools.dist import build_dist
from tools.native import build_native
from tools.process import ROOT, run_script, say
from tools.wasm import build_wasm


def main() -> int:
    files = sorted(path for path in Path(__file__).parent.iterdir() if path.suffix in (".cpp", ".mjs"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"default: all of {', '.join(sorted({file.stem for file in files}))}")
    names = parser.parse_args().names
    files = [file for file in files if not names or file.stem in names or file.name in names]
    if not files:
        parser.error("there is no benchmark of that name")

    native = build_native("native", ["arcade", *(f"benchmark_{file.stem}" for file in files if file.suffix == ".cpp")])
    env = os.environ | node.environment() | suites.native_environment(native / "arcade")
    env |= {"ARCADE_PYTHON": sys.executable, "ARCADE_LUA": str(programs.find(programs.LUA))}
    if any(file.suffix == ".mjs" for file in files):
        env |= suites.dist_environment(build_dist(release=True)) | suites.browser_environment()
        build_wasm("web", ["benchmark_machine"])

    failures = 0
    for file in files:
        say(file.name)
        command = ["node", file] if file.suffix == ".mjs" else [native / f"benchmark_{file.stem}"]
        failures += subprocess.call(command, cwd=ROOT, env=env) != 0
    return 1 if failures else 0


if __name__ == "__main__":
    run_script(main)
