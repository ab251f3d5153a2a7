"""Assembling dist/: static files with relative paths and classic scripts."""

import base64
import gzip
import json
import shutil
from pathlib import Path

from tools import node, notices
from tools.cache import locked
from tools.process import ROOT, run, say
from tools.wasm import build_wasm

DIST = ROOT / "dist"
SHELL = ROOT / "shell"


def _engine_script(build: Path, *, release: bool) -> str:
    packed = gzip.compress((build / "arcade_web.wasm").read_bytes(), compresslevel=9 if release else 1, mtime=0)
    unpacker = (ROOT / "tools" / "unpack_wasm.js").read_text()
    return (build / "arcade_web.js").read_text() + unpacker.replace("@PACKED_WASM@", base64.b64encode(packed).decode())


def _bundle(entries: dict[str, Path], options: list[str], folder: Path) -> None:
    named = [f"{name}={path}" for name, path in entries.items()]
    run(
        [node.program("esbuild"), *named, "--bundle", "--log-level=warning", f"--outdir={folder}", *options],
        "Fix the error above in shell/.",
        env=node.environment(),
    )


def _bundle_shell(folder: Path, *, release: bool) -> None:
    options = ["--target=chrome100,firefox113,safari16.4", "--charset=utf8", *(["--minify"] if release else [])]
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
        (staging / "engine.js").write_text(_engine_script(build, release=release))
        _bundle_shell(staging, release=release)
        (staging / "notices.txt").write_text(notices.text())
        (staging / "kit.js").write_text(_kit_script(staging))
        shutil.rmtree(DIST, ignore_errors=True)
        staging.rename(DIST)
    return DIST
