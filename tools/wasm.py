"""The WebAssembly builds."""

import shutil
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


def _environment() -> dict[str, str]:
    # ccache would take a script called emcc for an unknown compiler.
    env = {"CCACHE_COMPILERTYPE": "clang", "EMSDK_PYTHON": sys.executable}
    if conda.installer() or not shutil.which("emcc"):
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
