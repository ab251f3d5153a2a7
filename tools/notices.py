"""The licences of everything that is shipped in dist/."""

import json
from collections.abc import Iterator
from pathlib import Path

from tools import debian, node
from tools.process import ROOT
from tools.wasm import emscripten_root

_FONTS = {"Nunito (subset)": "nunito", "JetBrains Mono (subset)": "jetbrains-mono"}


def _source_licence(source: debian.Source, fetched_name: str) -> Path:
    fetched = ROOT.glob(f"build/web*/_deps/{fetched_name}-src")
    return (next(fetched, None) or debian.unpacked(source) or ROOT) / "LICENSE.txt"


def _npm_licences() -> Iterator[tuple[str, Path]]:
    """Yields the packages that package.json lists under "dependencies", and theirs."""
    for path, package in json.loads((ROOT / "package-lock.json").read_text())["packages"].items():
        if path and not package.get("dev"):
            folder = node.modules().parent / path
            yield f"{path.split('node_modules/')[-1]} {package['version']}", next(folder.glob("[Ll][Ii][Cc]*"))


def _licences() -> Iterator[tuple[str, Path]]:
    yield "Glass Arcade", ROOT / "LICENSE"
    yield "Dear ImGui, with the stb libraries that it includes", _source_licence(debian.IMGUI, "imgui")
    yield "SDL 2", _source_licence(debian.SDL2, "sdl2")
    yield "Emscripten", emscripten_root() / "LICENSE"
    yield "musl", emscripten_root() / "system/lib/libc/musl/COPYRIGHT"
    yield "libc++", emscripten_root() / "system/lib/libcxx/LICENSE.TXT"
    yield "Header-only libraries", ROOT / "tools" / "header_libraries.txt"
    for title, package in _FONTS.items():
        yield title, node.modules() / "@expo-google-fonts" / package / "LICENSE_FONT"
    yield from _npm_licences()


def text() -> str:
    rule = "=" * 78
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{path.read_text().strip()}\n" for title, path in _licences())
