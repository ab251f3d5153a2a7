"""The native builds."""

import shutil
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
    if flavour == "dev" and shutil.which("mold"):
        settings["CMAKE_EXE_LINKER_FLAGS"] = "-fuse-ld=mold"
    return build(flavour, settings, targets)
