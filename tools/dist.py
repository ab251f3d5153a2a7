"""Assembling dist/: static files with relative paths and classic scripts."""

import base64
import gzip
import hashlib
import json
import os
import shutil
import subprocess
from pathlib import Path

from tools import node, notices, programs
from tools.cache import locked
from tools.process import ROOT, run, say
from tools.split import part_count, split
from tools.wasm import build_wasm
from tools.wasm_binary import EMPTY_MODULE

DIST = ROOT / "dist"
SHELL = ROOT / "shell"


def _oldest_browsers() -> str:
    oldest = json.loads((SHELL / "page" / "oldest_browsers.json").read_text())
    return ",".join(name.lower() + version for name, version in oldest.items())


def _pack(wasm: bytes, *, release: bool) -> str:
    # libdeflate packs a little tighter than zlib can.
    if release and (libdeflate := programs.optional("libdeflate-gzip", "deflate")):
        packed = subprocess.check_output([libdeflate, "-12", "-c"], input=wasm)
    else:
        packed = gzip.compress(wasm, compresslevel=9 if release else 1, mtime=0)
    return base64.b64encode(packed).decode()


def engine_parts(build: Path, *, release: bool) -> list[bytes]:
    """A development build is not split, to save time. The page waits for empty later parts all the same."""
    if release:
        try:
            return split(build)
        # It reads the linker's own formats, so another toolchain may trip it anywhere.
        except Exception as error:
            say(f"Warning: the engine is left in one part, so the first download is bigger. {error}")
    return [(build / "arcade_web.wasm").read_bytes(), *[EMPTY_MODULE] * (part_count() - 1)]


def _glue(build: Path, *, release: bool) -> str:
    """Returns Emscripten's script, whose own minifier leaves every name at its full length."""
    script = build / "arcade_web.js"
    if not release:
        return script.read_text()
    command = [str(node.program("esbuild")), str(script), "--minify", f"--target={_oldest_browsers()}"]
    return subprocess.check_output(command, env=os.environ | node.environment(), text=True)


def _paytables(build: Path) -> str:
    """Has the engine search for the shipped games' paytables, so that a first spin does not need the search."""
    command = ["node", str(ROOT / "tools" / "paytables.mjs"), str(build / "arcade_web.js"), str(part_count())]
    return subprocess.check_output(command, env=os.environ | node.environment(), text=True).strip()


def _write_engine(build: Path, folder: Path, *, release: bool) -> None:
    first, *later = engine_parts(build, release=release)
    edition = hashlib.sha256(b"".join([first, *later])).hexdigest()[:16]
    unpacker = (ROOT / "tools" / "unpack_wasm.js").read_text().replace("@EDITION@", edition)
    unpacker = unpacker.replace("@PAYTABLES@", _paytables(build))
    script = _glue(build, release=release) + unpacker.replace("@PACKED_WASM@", _pack(first, release=release))
    (folder / "engine.js").write_text(script)
    for number, wasm in enumerate(later, 2):
        part = {"edition": edition, "packed": _pack(wasm, release=release)}
        (folder / f"engine{number}.js").write_text(f"window.glassArcadePart{number} = {json.dumps(part)};\n")


def _bundle(entries: dict[str, Path], options: list[str], folder: Path) -> None:
    named = [f"{name}={path}" for name, path in entries.items()]
    run(
        [node.program("esbuild"), *named, "--bundle", "--log-level=warning", f"--outdir={folder}", *options],
        "Fix the error above in shell/.",
        env=node.environment(),
    )


def _bundle_shell(folder: Path, *, release: bool) -> None:
    options = [f"--target={_oldest_browsers()}", "--charset=utf8", *(["--minify"] if release else [])]
    _bundle({"arcade": SHELL / "main.css"}, [*options, "--loader:.svg=dataurl"], folder)
    options.append(f"--define:ARCADE_CSS={json.dumps((folder / 'arcade.css').read_text())}")
    scripts = {"arcade": SHELL / "main.ts"} | {path.stem: path for path in sorted(SHELL.glob("lazy/*.ts"))}
    _bundle(scripts, [*options, "--format=iife", "--loader:.css=text", "--loader:.html=text"], folder)
    shutil.copy(SHELL / "index.html", folder)


def _kit_script(folder: Path) -> str:
    """Returns the site's own files as a script, for the teachers' page, which may not be allowed to fetch them."""
    files = {path.name: path.read_text() for path in sorted(folder.iterdir())}
    return f"window.glassArcadeKit = {json.dumps(files)};\n"


def build_dist(*, release: bool) -> Path:
    say("Building the arcade for the browser")
    build = build_wasm("web" if release else "web-dev", ["arcade_web"])
    with locked(ROOT / "build" / "dist.lock", "dist/"):
        # Assembled to one side, so that an interrupted build never leaves half a site.
        staging = ROOT / "build" / "dist"
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir()
        _write_engine(build, staging, release=release)
        _bundle_shell(staging, release=release)
        (staging / "notices.txt").write_text(notices.text())
        (staging / "kit.js").write_text(_kit_script(staging))
        shutil.rmtree(DIST, ignore_errors=True)
        staging.rename(DIST)
    return DIST
