"""Building what the tests need and running them."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tools import conda, programs, suites
from tools.dist import build_dist
from tools.native import build_native
from tools.process import Stuck, say
from tools.report import Report
from tools.wasm import build_wasm


@dataclass(frozen=True)
class Selection:
    doctest: list[str]
    python: list[Path]
    browser: list[Path]


def select(names: Sequence[str], *, native_only: bool) -> Selection:
    """Returns the suites with these names, or all of them. "odds" means both doctest's suite and tests/odds."""
    known = {
        *suites.doctest_suites(),
        *(file.parent.name for file in suites.python_files()),
        *([] if native_only else ["browser", *map(_browser_name, suites.browser_files())]),
    }
    if unknown := sorted(set(names) - known):
        raise Stuck(f"There is no suite called {', '.join(unknown)}.", f"Choose from: {', '.join(sorted(known))}.")
    wanted = set(names) or known
    return Selection(
        [suite for suite in suites.doctest_suites() if suite in wanted],
        [file for file in suites.python_files() if file.parent.name in wanted],
        [file for file in suites.browser_files() if wanted & {"browser", _browser_name(file)}],
    )


def _browser_name(file: Path) -> str:
    return f"browser/{file.name.removesuffix('.test.mjs')}"


def _fetch_programs(selection: Selection, *, needs_web: bool) -> dict[str, str]:
    """Stops now, not after minutes of building, if something cannot be had. Returns where the browsers are."""
    if needs_web and not shutil.which("emcc"):
        conda.require_installer("emscripten")
    programs.python()
    programs.find(programs.JAVAC)
    if needs_web:
        programs.find(programs.XMLLINT)
    return suites.browser_environment() if selection.browser else {}


def start_tests(report: Report, selection: Selection, *, native_only: bool) -> None:
    needs_web = not native_only and bool(selection.python or selection.browser)
    env = _fetch_programs(selection, needs_web=needs_web)

    doctests = [f"{suite}_tests" for suite in selection.doctest]
    say("Building the optimised programs")
    folders = [build_native("native", ["arcade", "generate_programs", *doctests])]
    if doctests:
        say("Building with AddressSanitizer and UndefinedBehaviorSanitizer")
        folders.append(build_native("sanitize", doctests))
    # These run meanwhile, as fetching Emscripten leaves processors idle.
    for folder in reversed(folders):
        for program in doctests:
            report.start(f"{folder.name}/{program}", [folder / program], count=suites.count_doctest)

    env |= suites.native_environment(folders[0] / "arcade")
    if needs_web:
        env |= suites.dist_environment(build_dist(release=True))
        env |= suites.wasm_environment(build_wasm("web", ["arcade"]))

    say("Running the tests")
    for file in selection.browser:
        if pattern := suites.FIREFOX_TESTS.get(file.name.removesuffix(".test.mjs")):
            command = suites.browser_command(file, [f"--test-name-pattern={pattern}"])
            report.start(f"{_browser_name(file)} in Firefox", command, env | suites.IN_FIREFOX, suites.count_node)
        report.start(_browser_name(file), suites.browser_command(file), env, suites.count_node)
    for file in selection.python:
        report.start(f"{file.parent.name}/{file.name}", suites.python_command([file]), env, suites.count_unittest)
