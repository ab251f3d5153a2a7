"""What the Python suites share. tests/run.py and tools/dev.py name the programs in environment variables."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

ARCADE = os.environ.get("ARCADE") or str(ROOT / "build" / "native" / "arcade")
ARCADE_WASM = os.environ.get("ARCADE_WASM", "")
DIST = os.environ.get("ARCADE_DIST", "")
JAVAC = os.environ.get("ARCADE_JAVAC", "javac")
JAVA = os.environ.get("ARCADE_JAVA", "java")

needs_wasm = unittest.skipUnless(ARCADE_WASM, "needs the WebAssembly build")
needs_dist = unittest.skipUnless(DIST, "needs dist/")


def run(*command, stdin="", cwd=ROOT, env=None, timeout=900):
    """Returns a finished command, with its returncode, stdout and stderr. The time limit only catches a hang."""
    return subprocess.run(
        [str(word) for word in command],
        input=stdin,
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=timeout,
        check=False,
    )


def arcade(*arguments, **options):
    return run(ARCADE, *arguments, **options)


def arcade_wasm(*arguments, **options):
    """Runs the same command compiled to WebAssembly. Mark its test with @needs_wasm."""
    # Most runs are over before optimising their code could pay, and use little of it.
    # Node.js would spend a third of each start reading any extra certificates, for which the command has no use.
    options["env"] = {"NODE_EXTRA_CA_CERTS": "", **options.get("env", {})}
    return run("node", "--wasm-tiering-budget=500000000", "--wasm-lazy-validation", ARCADE_WASM, *arguments, **options)


def temporary_folder(test):
    """Returns an empty folder that lasts until the end of the test."""
    folder = tempfile.TemporaryDirectory(prefix="arcade-")
    test.addCleanup(folder.cleanup)
    return Path(folder.name)
