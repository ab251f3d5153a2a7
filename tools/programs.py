"""The other programs that the tests and linters run."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from tools import conda, debian


@dataclass(frozen=True)
class Program:
    names: tuple[str, ...]  # What it may be called on PATH, best first.
    conda_group: str | None = None
    debian_package: str | None = None


CHROMIUM = Program(("chromium", "chromium-browser", "google-chrome"), debian_package="chromium")
FIREFOX = Program(("firefox-esr", "firefox"), debian_package="firefox-esr")
JAVAC = Program(("javac",), conda_group="java", debian_package="default-jdk-headless")
LUA = Program(("lua5.4",), conda_group="lua", debian_package="lua5.4")
XMLLINT = Program(("xmllint",), debian_package="libxml2-utils")
# Versions differ in their verdicts, so only version 14 will do.
CLANG_FORMAT = Program(("clang-format-14",), debian_package="clang-format-14")
CLANG_TIDY = Program(("clang-tidy-14",), debian_package="clang-tidy-14")


def _on_path(program: Program) -> Path | None:
    return next((Path(found) for name in program.names if (found := shutil.which(name))), None)


def find(program: Program) -> Path:
    """Returns the program on PATH, or else fetches it: from conda-forge if it is there, or with apt."""
    if found := _on_path(program):
        return found
    if program.conda_group and conda.installer():
        return conda.prefix(program.conda_group) / "bin" / program.names[0].rstrip("0123456789.")
    debian.install(program.debian_package or program.names[0])
    return _on_path(program) or Path(program.names[0])
