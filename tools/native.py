"""The native builds."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from tools.cmake_build import QUICK, UNITY, build

# Each is built in build/<its name>.
FLAVOURS = {
    "dev": QUICK,
    "debug": {"CMAKE_BUILD_TYPE": "Debug"},
    "native": {"CMAKE_BUILD_TYPE": "Release", "CMAKE_CXX_FLAGS_RELEASE": "-O2", "ARCADE_BENCHMARKS": "ON", **UNITY},
    # With the sanitisers, -Og compiles sooner than -O0 does, as well as running faster.
    "sanitize": {"CMAKE_BUILD_TYPE": "Release", "CMAKE_CXX_FLAGS_RELEASE": "-Og", "ARCADE_SANITIZE": "ON", **UNITY},
    "fuzz": {
        "CMAKE_BUILD_TYPE": "Release",
        "CMAKE_C_COMPILER": "clang",
        "CMAKE_CXX_COMPILER": "clang++",
        "CMAKE_CXX_FLAGS_RELEASE": "-O1",
        "ARCADE_FUZZERS": "ON",
        "ARCADE_TESTS": "OFF",
        **UNITY,
    },
}


def build_native(flavour: str, targets: Sequence[str] = ()) -> Path:
    settings = dict(FLAVOURS[flavour])
    quick_linker = next((name for name in ["mold", "lld"] if shutil.which(f"ld.{name}")), None)
    if flavour in ("dev", "sanitize") and quick_linker and sys.platform == "linux":
        settings["CMAKE_EXE_LINKER_FLAGS"] = f"-fuse-ld={quick_linker}"
    return build(flavour, settings, targets)
