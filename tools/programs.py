"""The other programs that the builds, tests, benchmarks and linters run."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from tools import conda, debian, pip
from tools.process import Stuck


@dataclass(frozen=True)
class Program:
    names: tuple[str, ...]  # What it may be called on PATH, best first.
    debian_package: str | None
    debian_file: str | None = None  # Its place in that package, if it runs wherever that is unpacked.
    conda_group: str | None = None


CHROMIUM = Program(
    ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    "chromium-headless-shell",
    "usr/lib/chromium/chromium-headless-shell",
)
FIREFOX = Program(("firefox-esr", "firefox"), "firefox-esr", "usr/lib/firefox-esr/firefox-esr")
JAVAC = Program(("javac",), "default-jdk-headless", conda_group="java")
LUA = Program(("lua5.4",), "lua5.4", conda_group="lua")
XMLLINT = Program(("xmllint",), "libxml2-utils", "usr/bin/xmllint")
WEBKIT = Program(("WebKitWebDriver",), "webkit2gtk-driver")
XVFB = Program(("Xvfb",), "xvfb")
ACTIONLINT = Program(("actionlint",), None, conda_group="actionlint")
# Versions differ in their verdicts, so only version 14 will do.
CLANG_FORMAT = Program(("clang-format-14",), "clang-format-14", "usr/bin/clang-format-14", "clang-format")
CLANG_TIDY = Program(("clang-tidy-14",), "clang-tidy-14", "usr/bin/clang-tidy-14", "clang-tidy")


def find(program: Program) -> Path:
    """Returns the program on PATH, or else fetches it into the cache, from conda-forge or Debian."""
    for name in program.names:
        if found := shutil.which(name):
            return Path(found)
    if program.conda_group and conda.installer():
        return conda.prefix(program.conda_group) / "bin" / program.names[0].rstrip("0123456789.-")
    if program.debian_package and program.debian_file and debian.mirror():
        return debian.program(program.debian_package, program.debian_file)
    package = f" (Debian calls the package {program.debian_package})" if program.debian_package else ""
    other_way = ", or micromamba to have it fetched," if program.conda_group else ""
    raise Stuck(
        f"This needs {program.names[0]}, which is not on PATH.", f"Install it{package}{other_way} and try again."
    )


def pinned(name: str, group: str) -> Path:
    """Returns a program from a group that conda-forge and pip both have, under the same names."""
    if conda.installer():
        return conda.prefix(group) / "bin" / name
    return pip.prefix(group, [f"{package.replace('=', '==')}.*" for package in conda.PACKAGES[group]]) / "bin" / name


def optional(name: str, group: str) -> Path | None:
    """Returns a program that a build can do without: conda-forge's, or else the one on PATH."""
    if conda.installer():
        return conda.prefix(group) / "bin" / name
    return Path(found) if (found := shutil.which(name)) else None


def python() -> Path:
    """Returns CPython 3.11, with which the tests compare the arcade's Python."""
    if sys.version_info[:2] == (3, 11):
        return Path(sys.executable)
    return find(Program(("python3.11",), "python3.11", conda_group="python"))
