"""The other programs that the tests, benchmarks and linters run."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from tools import conda, debian
from tools.process import Stuck


@dataclass(frozen=True)
class Program:
    names: tuple[str, ...]  # What it may be called on PATH, best first.
    debian_package: str
    debian_file: str | None = None  # Its place in that package, if it runs wherever that is unpacked.
    conda_group: str | None = None


CHROMIUM = Program(("chromium", "chromium-browser", "google-chrome"), "chromium", "usr/lib/chromium/chromium")
FIREFOX = Program(("firefox-esr", "firefox"), "firefox-esr", "usr/lib/firefox-esr/firefox-esr")
JAVAC = Program(("javac",), "default-jdk-headless", conda_group="java")
LUA = Program(("lua5.4",), "lua5.4", conda_group="lua")
XMLLINT = Program(("xmllint",), "libxml2-utils", "usr/bin/xmllint")
# Versions differ in their verdicts, so only version 14 will do.
CLANG_FORMAT = Program(("clang-format-14",), "clang-format-14", "usr/bin/clang-format-14")
CLANG_TIDY = Program(("clang-tidy-14",), "clang-tidy-14", "usr/bin/clang-tidy-14")


def find(program: Program) -> Path:
    """Returns the program on PATH, or else fetches it into the cache, from conda-forge or Debian."""
    for name in program.names:
        if found := shutil.which(name):
            return Path(found)
    if program.conda_group and conda.installer():
        return conda.prefix(program.conda_group) / "bin" / program.names[0].rstrip("0123456789.")
    if program.debian_file and debian.mirror():
        return debian.program(program.debian_package, program.debian_file)
    raise Stuck(
        f"This needs {program.names[0]}, which is not on PATH.",
        f"Install it (Debian calls the package {program.debian_package}) and try again.",
    )


def python() -> Path:
    """Returns CPython 3.11, with which the tests compare the arcade's Python."""
    return Path(sys.executable) if sys.version_info[:2] == (3, 11) else conda.prefix("python") / "bin" / "python3"
