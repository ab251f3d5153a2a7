"""Formatters, linters and type checkers."""

import re
import subprocess
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from tools import node, programs
from tools.process import ROOT
from tools.report import Report

# Each part of the product may include only itself and the parts after its name. engine/CMakeLists.txt links alike.
_CORE = ["text", "language", "machine", "games"]
_ENGINE = [*_CORE, "flowchart", "translate", "explore", "odds", "marking", "design", "steps", "packaging", "classroom"]
_MAY_INCLUDE = {
    "text": [],
    "language": ["text"],
    "machine": ["text", "language"],
    "games": ["text", "language", "machine"],
    "flowchart": _CORE,
    "translate": _CORE,
    "explore": _CORE,
    "odds": [*_CORE, "explore"],
    "marking": [*_CORE, "explore"],
    "steps": [*_CORE, "marking"],
    "packaging": _CORE,
    "design": [*_CORE, "flowchart", "translate", "marking"],
    "classroom": [*_CORE, "flowchart", "translate", "marking", "design", "packaging"],
    "cli": _ENGINE,
    "table": [*_CORE, "explore", "marking"],
    "web": [*_ENGINE, "table"],
}
_PLATFORM_HEADER = re.compile(r"SDL|imgui|emscripten")
_INPUT_OUTPUT_HEADER = re.compile(r"(filesystem|fstream|iostream|unistd\.h)$")
# Clang 14 cannot compile g++ 12's views, nor the algorithms that return one. clang-tidy finds them too, but slowly.
_VIEW = re.compile(
    r"std::views::\w+|"
    r"std::ranges::(subrange|equal_range|remove(_if)?|unique|search(_n)?|find_end|(stable_)?partition|rotate)\b"
)


def _git_files(*arguments: str) -> list[str]:
    names = subprocess.run(["git", *arguments, "-z"], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return [name for name in names.split("\0") if (ROOT / name).is_file()]


def all_files() -> list[str]:
    return _git_files("ls-files", "--cached", "--others", "--exclude-standard")


def changed_files() -> list[str]:
    """Returns the files that differ from the point where this branch left main."""
    base = subprocess.run(["git", "merge-base", "HEAD", "main"], cwd=ROOT, capture_output=True, text=True, check=False)
    changed = _git_files("diff", "--name-only", base.stdout.strip() or "HEAD")
    return changed + _git_files("ls-files", "--others", "--exclude-standard")


def wrong_includes(name: str, text: str) -> Iterator[str]:
    """Yields a message for each #include in a file that points the wrong way."""
    part = name.removeprefix("engine/").split("/")[0]
    if part not in _MAY_INCLUDE:
        return
    for header in re.findall(r'^\s*#\s*include\s*["<]([^">]+)', text, re.MULTILINE):
        folder = header.removeprefix("engine/").split("/")[0]
        if (
            header.startswith("..")
            or (folder in _MAY_INCLUDE and folder not in [part, *_MAY_INCLUDE[part]])
            or (part != "web" and _PLATFORM_HEADER.match(header))
            or (part != "cli" and _INPUT_OUTPUT_HEADER.match(header))
        ):
            yield f"{name}: {part} may not include {header}"


def views_used(name: str, text: str) -> Iterator[str]:
    for match in _VIEW.finditer(text):
        line = text.count("\n", 0, match.start()) + 1
        yield f"{name}:{line}: Clang 14 cannot compile {match[0]}. Use a loop, or the algorithm that takes iterators."


def _with_suffix(files: Sequence[str], *suffixes: str) -> list[str]:
    return [name for name in files if Path(name).suffix in suffixes]


def lint(report: Report, files: Sequence[str], *, fix: bool) -> None:
    """Runs every quick check that applies to the files. With fix, formats them instead of complaining."""

    def run(name: str, find: Callable[[], Path], *arguments: str, needs_node: bool = False) -> None:
        if program := report.attempt(name, find):
            # Fixes rewrite the files, so they take turns.
            launch = report.command if fix else report.start
            launch(name, [program, *arguments], node.environment() if needs_node else None)

    def python_tool(name: str) -> Callable[[], Path]:
        return lambda: programs.pinned(name, "python-tools")

    if cpp := _with_suffix(files, ".h", ".cpp"):
        mode = ["-i"] if fix else ["--dry-run", "--Werror"]
        run("clang-format", lambda: programs.find(programs.CLANG_FORMAT), *mode, *cpp)
        for check, find_problems in {"include direction": wrong_includes, "views": views_used}.items():
            report.verdict(check, [each for name in cpp for each in find_problems(name, (ROOT / name).read_text())])
    if scripts := _with_suffix(files, ".ts", ".js", ".mjs", ".css"):
        options = ["--error-on-warnings", "--no-errors-on-unmatched", *(["--write"] if fix else [])]
        run("Biome", lambda: node.program("biome"), "check", *options, *scripts, needs_node=True)
    if _with_suffix(files, ".ts"):
        run("tsc", lambda: node.program("tsc"), needs_node=True)
    if python := _with_suffix(files, ".py"):
        run("ruff format", python_tool("ruff"), "format", *([] if fix else ["--check"]), *python)
        run("ruff check", python_tool("ruff"), "check", *(["--fix"] if fix else []), *python)
        if any(name.startswith(("tools/", "serve.py", "tests/run.py")) for name in python):
            run("mypy", python_tool("mypy"))
    if workflows := [name for name in files if name.startswith(".github/workflows/")]:
        run("actionlint", lambda: programs.find(programs.ACTIONLINT), *workflows)
