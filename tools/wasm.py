"""The WebAssembly builds."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tools import conda, debian, fonts
from tools.cmake_build import QUICK, UNITY, build

# Each is built in build/<its name>.
FLAVOURS = {
    "web": {"CMAKE_BUILD_TYPE": "MinSizeRel", **UNITY},
    "web-dev": QUICK,
}


def emscripten_root() -> Path:
    return conda.program("emcc", "emscripten").resolve().parent


def _binaryen_is_pinned() -> bool:
    return bool(conda.installer()) or not shutil.which("emcc")


def binaryen_program(name: str) -> Path:
    if _binaryen_is_pinned():
        return conda.prefix("binaryen") / "bin" / name
    folder = subprocess.check_output([emscripten_root() / "em-config", "BINARYEN_ROOT"], text=True)
    return Path(folder.strip()) / "bin" / name


def _environment() -> dict[str, str]:
    # ccache would take a script called emcc for an unknown compiler.
    env = {"CCACHE_COMPILERTYPE": "clang", "EMSDK_PYTHON": sys.executable}
    if _binaryen_is_pinned():
        env["EM_BINARYEN_ROOT"] = str(conda.prefix("binaryen"))
    return env


def build_wasm(flavour: str, targets: Sequence[str]) -> Path:
    settings = {
        **FLAVOURS[flavour],
        "CMAKE_TOOLCHAIN_FILE": str(emscripten_root() / "cmake/Modules/Platform/Emscripten.cmake"),
        "ARCADE_FONTS": str(fonts.folder()),
        **debian.cmake_settings({"SDL2": debian.SDL2, "IMGUI": debian.IMGUI}),
    }
    return build(flavour, settings, targets, _environment())
