"""Building what the tests need and running them."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from tools import programs, suites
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
    firefox: bool  # Only when it is named, since it is slow to start and to drive.
    webkit: bool  # Only when it is named, since it cannot be fetched.


def select(names: Sequence[str], *, native_only: bool) -> Selection:
    """Returns the suites with these names, or all of them. "odds" means both doctest's suite and tests/odds."""
    known = {
        *suites.doctest_suites(),
        *(file.parent.name for file in suites.python_files()),
        *([] if native_only else ["browser", "firefox", "webkit", *map(_browser_name, suites.browser_files())]),
    }
    if unknown := sorted(set(names) - known):
        raise Stuck(f"There is no suite called {', '.join(unknown)}.", f"Choose from: {', '.join(sorted(known))}.")
    wanted = set(names) or known
    return Selection(
        [suite for suite in suites.doctest_suites() if suite in wanted],
        [file for file in suites.python_files() if file.parent.name in wanted],
        [file for file in suites.browser_files() if wanted & {"browser", _browser_name(file)}],
        "firefox" in names,
        "webkit" in names,
    )


def _browser_name(file: Path) -> str:
    return f"browser/{file.name.removesuffix('.test.mjs')}"


def _fetch_programs(selection: Selection, *, needs_web: bool) -> dict[str, str]:
    """Stops now, not after minutes of building, if something cannot be had. Returns where the browsers are."""
    programs.python()
    programs.find(programs.JAVAC)
    if needs_web:
        programs.find(programs.XMLLINT)
    env = suites.browser_environment() if selection.browser else {}
    env |= suites.firefox_environment() if selection.firefox else {}
    return env | (suites.webkit_environment() if selection.webkit else {})


def _start_doctests(report: Report, flavour: str, names: Sequence[str]) -> None:
    targets = [f"{suite}_tests" for suite in names]
    if folder := report.attempt(f"building the {flavour} doctest suites", lambda: build_native(flavour, targets)):
        for target in targets:
            report.start(f"{flavour}/{target}", [folder / target], count=suites.count_doctest)


def _build_natively(report: Report, selection: Selection) -> Path | None:
    """Starts each flavour's doctest suites as soon as they are built, and returns the folder of `arcade`."""
    say("Building the optimised programs")
    native = report.attempt("building arcade", lambda: build_native("native", ["arcade", "generate_programs"]))
    if native and selection.doctest:
        _start_doctests(report, "native", selection.doctest)
        say("Building with AddressSanitizer and UndefinedBehaviorSanitizer")
        _start_doctests(report, "sanitize", selection.doctest)
    return native


def _start_browser_tests(report: Report, selection: Selection, env: dict[str, str]) -> None:
    if selection.firefox:
        command, count = suites.firefox_suite()
        report.start_with_second_try("firefox", command, env | suites.IN_FIREFOX, count)
    for file in selection.browser:
        report.start(_browser_name(file), suites.browser_command(file), env, suites.count_node)
    if selection.webkit:
        report.start("webkit", suites.browser_command(suites.WEBKIT_TESTS), env, suites.count_node)


def start_tests(report: Report, selection: Selection, *, native_only: bool) -> None:
    """A build that fails takes with it only the suites that need it."""
    needs_web = not native_only and bool(selection.python or selection.browser or selection.firefox or selection.webkit)
    env = _fetch_programs(selection, needs_web=needs_web)

    # The web build ends in a long link on one processor, which the native builds fill round.
    with ThreadPoolExecutor(1) as beside:
        web = beside.submit(report.attempt, "building dist/", lambda: build_dist(release=True)) if needs_web else None
        native = _build_natively(report, selection)
    dist = web.result() if web else None
    if not native:
        return

    env |= suites.native_environment(native / "arcade")
    if dist:
        env |= suites.dist_environment(dist)
        _start_browser_tests(report, selection, dict(env))
    if needs_web and selection.python:
        wasm = report.attempt("building arcade for Node.js", lambda: build_wasm("web", ["arcade"]))
        env |= suites.wasm_environment(wasm) if wasm else {}
    for file in selection.python:
        report.start(f"{file.parent.name}/{file.name}", suites.python_command([file]), env, suites.count_unittest)
