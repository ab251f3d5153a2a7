"""Running checks and keeping count of them."""

import os
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from tools.process import ROOT, Command, Environment

# Reads (passed, failed) from a test runner's output.
Counter = Callable[[str], tuple[int, int]]

_TIME_LIMIT_SECONDS = 900


class Report:
    """Shows a line for each check, and the output of those that fail."""

    def __init__(self, *, allow_empty_suites: bool = False) -> None:
        self.passed = 0
        self.failed = 0
        self._allow_empty_suites = allow_empty_suites
        self._failures: list[str] = []
        self._lock = threading.Lock()
        self._workers = ThreadPoolExecutor(min(os.cpu_count() or 2, 8))
        self._started: list[Future[None]] = []

    def __enter__(self) -> "Report":
        return self

    def __exit__(self, *_: object) -> None:
        # After Ctrl+C or a failed build, the rest of the queue must not run.
        self._workers.shutdown(cancel_futures=True)

    def start(self, name: str, command: Command, env: Environment | None = None, count: Counter | None = None) -> None:
        """Queues a command for the next free processor."""
        self._started.append(self._workers.submit(self.command, name, command, env, count))

    def command(
        self, name: str, command: Command, env: Environment | None = None, count: Counter | None = None
    ) -> None:
        started = time.monotonic()
        succeeded, output = capture(command, env)
        passed, failed = count(output) if count else (int(succeeded), 0)
        # A crash prints no totals, and a suite that ran nothing has shown nothing.
        if not succeeded or (passed == 0 and not self._allow_empty_suites):
            failed = max(failed, 1)
        self._record(f"{name} ({time.monotonic() - started:.0f} s)", passed, failed, output)

    def verdict(self, name: str, problems: Sequence[str]) -> None:
        self._record(name, int(not problems), int(bool(problems)), "\n".join(problems))

    def finish(self) -> int:
        """Waits for the queue, prints the totals and returns the exit status."""
        for check in self._started:
            check.result()
        for name in self._failures:
            print(f"FAILED: {name}")
        print(f"{self.passed} passed, {self.failed} failed", flush=True)
        return 1 if self.failed else 0

    def _record(self, name: str, passed: int, failed: int, output: str) -> None:
        with self._lock:
            self.passed += passed
            self.failed += failed
            if failed:
                self._failures.append(name)
                print(output.rstrip())
            verdict = "FAIL" if failed else "ok  " if passed else "skip"
            print(f"{verdict} {name}{f': {passed} tests' if passed > 1 else ''}", flush=True)


def capture(command: Command, env: Environment | None = None) -> tuple[bool, str]:
    """Runs a command in the checkout, and returns whether it succeeded and all that it printed."""
    try:
        result = subprocess.run(
            command,
            cwd=ROOT,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=_TIME_LIMIT_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired as expired:
        return False, f"{(expired.output or b'').decode(errors='replace')}\nStopped after {_TIME_LIMIT_SECONDS} s."
    except OSError as error:
        return False, f"Could not start {command[0]}: {error.strerror}."
    return result.returncode == 0, result.stdout.decode(errors="replace")
