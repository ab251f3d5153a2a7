"""clang-tidy over the product's C++."""

from collections.abc import Sequence
from itertools import groupby

from tools import conda, debian, programs
from tools.process import ROOT
from tools.report import Report
from tools.wasm import emscripten_root

# Most of clang-tidy's time goes on the standard headers, so it reads the sources in batches.
_BATCH_SIZE = 24


def _library(name: str) -> str:
    return name.split("/")[1] if name.startswith("engine/") else "web"


def _flags(library: str) -> list[str]:
    flags = ["-std=c++20", "-fno-exceptions", "-DBOOST_MP_STANDALONE", f"-I{ROOT}", f"-I{ROOT / 'engine'}"]
    flags.append(f"-isystem{conda.prefix('headers') / 'include'}")
    if library == "cli":
        zlib = debian.unpacked(debian.ZLIB) or ROOT
        flags += [f"-isystem{zlib}", f"-isystem{zlib / 'contrib/minizip'}"]
    if library == "web":
        # clang-tidy 14 cannot read Emscripten's standard library, so web/ is read with this machine's.
        sdl, imgui = (debian.unpacked(source) or ROOT for source in [debian.SDL2, debian.IMGUI])
        flags += [f"-isystem{folder}" for folder in [sdl / "include", imgui, imgui / "backends"]]
        flags += [f"-idirafter{emscripten_root() / 'cache/sysroot/include'}", "-DSDL_DISABLE_IMMINTRIN_H"]
        flags += ["-DSDL_DISABLE_ANALYZE_MACROS", "-DIMGUI_USE_WCHAR32", "-DIMGUI_DEFINE_MATH_OPERATORS="]
    return flags


def start(report: Report, files: Sequence[str]) -> None:
    sources = [name for name in files if name.startswith(("engine/", "web/")) and name.endswith(".cpp")]
    folder = ROOT / "build" / "tidy"
    folder.mkdir(parents=True, exist_ok=True)
    for library, group in groupby(sorted(sources), _library):
        names = list(group)
        for first in range(0, len(names), _BATCH_SIZE):
            batch = folder / f"{library}_{first // _BATCH_SIZE + 1}.cpp"
            batch.write_text("".join(f'#include "{name}"\n' for name in names[first : first + _BATCH_SIZE]))
            program = programs.find(programs.CLANG_TIDY)
            report.start(f"clang-tidy {batch.stem}", [program, "--quiet", batch, "--", *_flags(library)])
