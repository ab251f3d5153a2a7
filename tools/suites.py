"""Finding the test suites, and the commands and environment that run them."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from tools import node, programs, schemas
from tools.cmake_build import cmake
from tools.process import ROOT, Command
from tools.report import Counter

TESTS = ROOT / "tests"
WEBKIT_TESTS = TESTS / "browser" / "webkit" / "main.test.mjs"
IN_FIREFOX = {"ARCADE_BROWSER": "firefox"}

# The browser tests that run in Firefox as well as Chromium: a pattern of their names, by file.
FIREFOX_TESTS = {
    "cabinets": "as it does in a terminal|names show as typed",
    "challenge": "from the starter",
    "editor": "typing is indented",
    "framing": "in a sandbox|from disk",
    "inside": "stepped through",
    "odds": "odds are exact",
    "saved_work": "survive a reload",
    "scorm": "scorm12, moodle",
}


def doctest_suites() -> list[str]:
    return sorted({path.relative_to(TESTS).parts[1] for path in TESTS.glob("native/*/**/*.test.cpp")})


def python_files(area: str = "*") -> list[Path]:
    return sorted(TESTS.glob(f"{area}/test_*.py"))


def browser_files(name: str = "*") -> list[Path]:
    return sorted(TESTS.glob(f"browser/{name}.test.mjs"))


def python_command(files: Sequence[Path], arguments: Sequence[str] = ()) -> Command:
    return [programs.python(), "-m", "unittest", *arguments, *(file.relative_to(ROOT) for file in files)]


def browser_command(file: Path, arguments: Sequence[str] = ()) -> Command:
    return ["node", "--test", "--test-reporter=spec", *arguments, file]


def firefox_suite() -> tuple[Command, Counter]:
    """Firefox is slow to start, so its tests from every file run as one suite."""
    patterns = {file: pattern for name, pattern in FIREFOX_TESTS.items() for file in browser_files(name)}
    together = ROOT / "build" / "firefox.test.mjs"
    together.parent.mkdir(exist_ok=True)
    together.write_text("".join(f'import "{file.as_uri()}";\n' for file in patterns))

    def count(output: str) -> tuple[int, int]:
        """A pattern that has chosen no test is a failure."""
        passed, failed = count_node(output)
        ran = "\n".join(re.findall(r"^[✔✖] .*", output, re.MULTILINE))
        return passed, failed + sum(not re.search(pattern, ran) for pattern in patterns.values())

    return browser_command(together, [f"--test-name-pattern={pattern}" for pattern in patterns.values()]), count


def native_environment(arcade: Path) -> dict[str, str]:
    """Returns the variables that tests/support.py reads, fetching the programs that they name."""
    javac = programs.find(programs.JAVAC)
    return {
        "ARCADE": str(arcade),
        "ARCADE_CMAKE": str(cmake()),
        "ARCADE_JAVAC": str(javac),
        "ARCADE_JAVA": str(javac.with_name("java")),
    }


def wasm_environment(web_build: Path) -> dict[str, str]:
    return {**node.environment(), "ARCADE_WASM": str(web_build / "arcade.js")}


def dist_environment(dist: Path) -> dict[str, str]:
    return {
        **node.environment(),
        "ARCADE_DIST": str(dist),
        "ARCADE_SCHEMAS": str(schemas.folder()),
        "ARCADE_XMLLINT": str(programs.find(programs.XMLLINT)),
    }


def browser_environment() -> dict[str, str]:
    return {"ARCADE_CHROMIUM": os.environ.get("ARCADE_CHROMIUM") or str(programs.find(programs.CHROMIUM))}


def firefox_environment() -> dict[str, str]:
    return {"ARCADE_FIREFOX": os.environ.get("ARCADE_FIREFOX") or str(programs.find(programs.FIREFOX))}


def webkit_environment() -> dict[str, str]:
    return {"ARCADE_WEBKIT": str(programs.find(programs.WEBKIT)), "ARCADE_XVFB": str(programs.find(programs.XVFB))}


def _last_number(pattern: str, output: str) -> int:
    return int((re.findall(pattern, output, re.MULTILINE) or ["0"])[-1])


def count_doctest(output: str) -> tuple[int, int]:
    return _last_number(r"test cases:.* (\d+) passed", output), _last_number(r"test cases:.* (\d+) failed", output)


def count_unittest(output: str) -> tuple[int, int]:
    failed = sum(_last_number(rf"^FAILED \((?:.*, )?{kind}=(\d+)", output) for kind in ["failures", "errors"])
    skipped = _last_number(r"^(?:OK|FAILED) \(.*skipped=(\d+)", output)
    # Each failing subtest counts as a failure, so there may be more failures than tests.
    return max(0, _last_number(r"^Ran (\d+) tests? in", output) - failed - skipped), failed


def count_node(output: str) -> tuple[int, int]:
    passed, failed, cancelled = (_last_number(rf"^ℹ {kind} (\d+)$", output) for kind in ["pass", "fail", "cancelled"])
    return passed, failed + cancelled
