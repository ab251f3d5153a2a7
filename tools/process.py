"""Running other programs, and stopping with advice when that cannot work."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent

Command = Sequence[str | Path]
Environment = Mapping[str, str]


class Stuck(Exception):
    """Work cannot go on. The message says what went wrong and what to do about it."""

    def __init__(self, problem: str, cure: str) -> None:
        super().__init__(f"{problem}\n{cure}")


def say(message: str) -> None:
    print(f"==> {message}", file=sys.stderr, flush=True)


def run(command: Command, cure: str, *, env: Environment | None = None, cwd: Path = ROOT, quiet: bool = False) -> None:
    """Runs a command to its end. A quiet one shows its output only if it fails."""
    words = [str(word) for word in command]
    try:
        result = subprocess.run(
            words,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE if quiet else None,
            stderr=subprocess.STDOUT if quiet else None,
            text=True,
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise Stuck(f"Could not start {words[0]}: {error.strerror}.", cure) from error
    if result.returncode != 0:
        raise Stuck(f"{result.stdout or ''}This command failed: {shlex.join(words)}", cure)


def run_script(main: Callable[[], int]) -> NoReturn:
    """Runs a script's main function, turning the expected failures into a message and an exit status."""
    try:
        sys.exit(main())
    except Stuck as stuck:
        sys.exit(f"\n{stuck}")
    except KeyboardInterrupt:
        print("\nStopped. Run the same command to carry on from here.", file=sys.stderr)
        sys.exit(130)
