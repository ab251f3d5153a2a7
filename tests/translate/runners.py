"""Runs translations under real CPython and Java, with the draws that the arcade would make."""

import contextlib
import io
import sys
import types
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from tests.support import JAVA, JAVAC, run

MASK = 2**64 - 1


@dataclass
class Case:
    name: str
    source: str
    stdin: str = ""
    seed: int = 1
    draws: tuple = ()


def random_module(case):
    forced = list(case.draws)
    state = case.seed

    def below(count):
        nonlocal state
        while not forced:
            state = bits = (state + 0x9E3779B97F4A7C15) & MASK
            bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
            bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
            bits ^= bits >> 31
            if bits - bits % count <= MASK - count + 1:
                return bits % count
        return forced.pop(0)

    def choice(items):
        return items[below(len(items))]

    return types.SimpleNamespace(
        choice=choice,
        randint=lambda low, high: low + below(high - low + 1),
        randrange=lambda *bounds: choice(range(*bounds)),
        random=lambda: below(2**53) / 2**53,
        uniform=lambda low, high: low + (high - low) * (below(2**53) / 2**53),
    )


def run_python(translations, _folder):
    """Takes (case, source) pairs. Gives what each printed, and its error or None."""
    results = []
    for case, source in translations:
        output, error = io.StringIO(), None
        code = compile(source.encode(), case.name, "exec")
        with (
            mock.patch.dict(sys.modules, random=random_module(case)),
            mock.patch.object(sys, "stdin", io.StringIO(case.stdin)),
            contextlib.redirect_stdout(output),
        ):
            try:
                exec(code, {})
            except SystemExit:
                pass
            except Exception as raised:
                error = repr(raised)
        results.append((output.getvalue(), error))
    return results


def run_java(translations, folder):
    """The same. Compiler and virtual machine both have ASCII for their default encoding."""
    folders = []
    for number, (case, source) in enumerate(translations):
        package = folder / f"p{number}"
        package.mkdir()
        source = source.replace("new Random()", "new harness.Harness.Draws()")
        source = source.replace("System.exit(0)", "harness.Harness.exit(0)")
        (package / "Main.java").write_text(f"package {package.name}; /* {case.name} */ {source}", encoding="utf-8")
        (package / "stdin").write_text(case.stdin, encoding="utf-8")
        (package / "draws").write_text(" ".join(map(str, [case.seed, *case.draws])))
        folders.append(package)

    sources = [Path(__file__).with_name("Harness.java"), *(package / "Main.java" for package in folders)]
    for command in (
        [JAVAC, "-J-XX:TieredStopAtLevel=1", "-encoding", "US-ASCII", "-d", folder / "classes", *sources],
        [
            JAVA,
            "-XX:TieredStopAtLevel=1",
            "-Dfile.encoding=US-ASCII",
            "-cp",
            folder / "classes",
            "harness.Harness",
            *folders,
        ],
    ):
        result = run(*command)
        if result.returncode != 0:
            raise AssertionError(result.stdout + result.stderr)
    return [
        (
            (package / "stdout").read_bytes().decode(),
            (package / "error").read_text() if (package / "error").exists() else None,
        )
        for package in folders
    ]
