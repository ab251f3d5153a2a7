"""Runs translations under real CPython and Java, with the draws that the arcade would make."""

import contextlib
import io
import sys
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from tests.python.cpython import Draws
from tests.support import JAVA, JAVAC, run


@dataclass
class Case:
    name: str
    source: str
    stdin: str = ""
    seed: int = 1
    draws: tuple = ()


class ForcedDraws(Draws):
    """Stands in for the `random` module."""

    forced = ()

    def _randbelow(self, count):
        return self.forced.pop(0) if self.forced else super()._randbelow(count)


def run_python(translations, _folder):
    """Takes (case, source) pairs. Gives what each printed, and its error or None."""
    results = []
    for case, source in translations:
        output, error = io.StringIO(), None
        draws = ForcedDraws(case.seed)
        draws.forced = list(case.draws)
        code = compile(source.encode(), case.name, "exec")
        with (
            mock.patch.dict(sys.modules, random=draws),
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
