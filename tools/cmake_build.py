"""Configuring and building one folder under build/."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools import programs, sources
from tools.cache import CACHE, locked
from tools.process import ROOT, Environment, run

UNITY = {"CMAKE_UNITY_BUILD": "ON", "CMAKE_UNITY_BUILD_BATCH_SIZE": "64"}
QUICK = {"CMAKE_BUILD_TYPE": "Dev", "ARCADE_PRECOMPILED": str(CACHE / "precompiled")}

# Paths inside the checkout are made relative, so that every checkout shares one compiler cache.
CCACHE_SETTINGS = {
    "CCACHE_DIR": str(CACHE / "ccache"),
    "CCACHE_BASEDIR": str(ROOT),
    "CCACHE_DEPEND": "1",
    "CCACHE_NOHASHDIR": "1",
    "CCACHE_SLOPPINESS": "include_file_ctime,include_file_mtime,locale,pch_defines,time_macros",
}


def cmake() -> Path:
    """Returns the CMake on PATH if it is new enough, or else a fetched one."""
    if found := shutil.which("cmake"):
        banner = subprocess.run([found, "--version"], capture_output=True, text=True, check=False).stdout
        if [int(part) for part in re.findall(r"\d+", banner)[:2]] >= [3, 25]:
            return Path(found)
    return programs.pinned("cmake", "cmake")


def _shared_settings() -> dict[str, str]:
    ninja = programs.optional("ninja", "build-tools")
    settings = {"CMAKE_MAKE_PROGRAM": str(ninja)} if ninja else {}
    settings |= sources.cmake_settings("zlib")
    settings["ARCADE_HEADERS"] = ";".join(map(str, sources.header_folders()))
    if ccache := programs.optional("ccache", "build-tools"):
        settings |= {"CMAKE_C_COMPILER_LAUNCHER": str(ccache), "CMAKE_CXX_COMPILER_LAUNCHER": str(ccache)}
    return settings


def _uses_ninja(settings: Mapping[str, str]) -> bool:
    return "CMAKE_MAKE_PROGRAM" in settings


def _configure(folder: Path, settings: Mapping[str, str], env: Environment) -> None:
    """Runs CMake unless the folder was last configured, to the end, with the same settings."""
    record = folder / "settings.json"
    wanted = json.dumps({"source": str(ROOT), **settings}, indent=2)
    if record.exists() and record.read_text() == wanted:
        return
    record.unlink(missing_ok=True)
    definitions = [f"-D{name}={value}" for name, value in settings.items()]
    generator = "Ninja" if _uses_ninja(settings) else "Unix Makefiles"
    run(
        [cmake(), "--fresh", "-G", generator, "-S", ROOT, "-B", folder, *definitions],
        "See CMake's message above. A build needs Ninja or make, and a native one g++ 12, Clang 14 or later.",
        env=env,
        quiet=True,
    )
    record.write_text(wanted)


def build(name: str, settings: Mapping[str, str], targets: Sequence[str] = (), env: Environment | None = None) -> Path:
    """Builds the targets, or everything, in build/<name> and returns that folder."""
    folder = ROOT / "build" / name
    env = {**CCACHE_SETTINGS, **(env or {})}
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 2)
    settings = {**_shared_settings(), **settings}
    # A unity build is slow to repeat, so it shows every error at once.
    keep_going = ["--", "-k", "0"] if "CMAKE_UNITY_BUILD" in settings and _uses_ninja(settings) else []
    with locked(folder / ".lock", f"build/{name}"):
        _configure(folder, settings, env)
        run(
            [cmake(), "--build", folder, "--parallel", jobs, "--target", *(targets or ["all"]), *keep_going],
            f"Fix the first error above. If it is not in the project's code, delete build/{name} and try again.",
            env=env,
        )
    return folder
