"""Running checks and keeping count of them."""

import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from tools.process import ROOT, Command, Environment, Stuck

# Reads (passed, failed) from a test runner's output.
Counter = Callable[[str], tuple[int, int]]

Result = TypeVar("Result")

# It is there to catch a hang, so it allows for a busy machine.
_TIME_LIMIT_SECONDS = 1800


class Report:
    """Shows a line for each check, and the output of those that fail."""

    def __init__(self, *, allow_empty_suites: bool = False) -> None:
        self.passed = 0
        self.failed = 0
        self._allow_empty_suites = allow_empty_suites
        self._failures: list[str] = []
        self._lock = threading.Lock()
        # Two more than the processors, since a browser test spends much of its time waiting.
        self._workers = ThreadPoolExecutor(min((os.cpu_count() or 2) + 2, 8))
        self._started: list[Future[None]] = []

    def __enter__(self) -> "Report":
        return self

    def __exit__(self, *_: object) -> None:
        # After Ctrl+C, the rest of the queue must not run.
        self._workers.shutdown(cancel_futures=True)

    def start(self, name: str, command: Command, env: Environment | None = None, count: Counter | None = None) -> None:
        """Queues a command for the next free worker."""
        self._started.append(self._workers.submit(self.command, name, command, env, count))

    def start_with_second_try(self, name: str, command: Command, env: Environment, count: Counter) -> None:
        """As start, but only a second failure counts. The first is still shown."""

        def run() -> None:
            first = capture(command, env)
            if first.succeeded:
                self._judge(name, first, count)
                return
            with self._lock:
                print(f"{first.output.rstrip()}\nagain {name}, which failed at the first try", flush=True)
            self._judge(f"{name}, second try", capture(command, env), count)

        self._started.append(self._workers.submit(run))

    def command(
        self, name: str, command: Command, env: Environment | None = None, count: Counter | None = None
    ) -> None:
        self._judge(name, capture(command, env), count)

    def _judge(self, name: str, outcome: "Outcome", count: Counter | None) -> None:
        passed, failed = count(outcome.output) if count else (int(outcome.succeeded), 0)
        # A crash prints no totals, and a suite that ran nothing has shown nothing.
        if not outcome.succeeded or (passed == 0 and not self._allow_empty_suites):
            failed = max(failed, 1)
        cost = f"{outcome.seconds:.0f} s, {outcome.processor_seconds:.0f} s of CPU"
        self._record(f"{name} ({cost})", passed, failed, outcome.output)

    def attempt(self, name: str, step: Callable[[], Result]) -> Result | None:
        """Runs a build or a fetch. If it is stuck, that is one failure, and whatever can do without it goes on."""
        try:
            return step()
        except Stuck as stuck:
            self.verdict(name, [str(stuck)])
            return None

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


@dataclass(frozen=True)
class Outcome:
    succeeded: bool
    output: str
    seconds: float = 0
    processor_seconds: float = 0  # With those of the children that it waited for.


def capture(command: Command, env: Environment | None = None, limit: float = _TIME_LIMIT_SECONDS) -> Outcome:
    """Runs a command in the checkout."""
    # Not a pipe, which a browser that outlived its test would hold open.
    with tempfile.TemporaryFile() as log:
        try:
            process = subprocess.Popen(
                command, cwd=ROOT, env={**os.environ, **(env or {})}, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        except OSError as error:
            return Outcome(False, f"Could not start {command[0]}: {error.strerror}.")
        started = time.monotonic()
        alarm = threading.Timer(limit, os.kill, [process.pid, signal.SIGKILL])
        alarm.daemon = True
        alarm.start()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        alarm.cancel()
        log.seek(0)
        output = log.read().decode(errors="replace")
    seconds = time.monotonic() - started
    if seconds >= limit:
        output += f"\nStopped after {limit} s."
    return Outcome(process.returncode == 0, output, seconds, usage.ru_utime + usage.ru_stime)
