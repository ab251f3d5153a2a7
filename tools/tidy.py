"""clang-tidy over the product's C++."""

from collections.abc import Sequence
from itertools import groupby

from tools import programs, sources
from tools.emscripten import toolchain
from tools.process import ROOT
from tools.report import Report


def _library(name: str) -> str:
    return name.split("/")[1] if name.startswith("engine/") else "web"


def _flags(library: str) -> list[str]:
    flags = ["-std=c++20", "-fno-exceptions", "-DBOOST_MP_STANDALONE", f"-I{ROOT}", f"-I{ROOT / 'engine'}"]
    flags += [f"-isystem{folder}" for folder in sources.header_folders()]
    if library in ("cli", "classroom"):
        zlib = sources.folder("zlib")
        flags += [f"-isystem{zlib}", f"-isystem{zlib / 'contrib/minizip'}"]
    if library == "web":
        # clang-tidy 14 cannot read Emscripten's standard library, so web/ is read with this machine's.
        sdl, imgui = sources.folder("sdl2"), sources.folder("imgui")
        flags += [f"-isystem{folder}" for folder in [sdl / "include", imgui, imgui / "backends"]]
        flags += [f"-idirafter{toolchain().root / 'cache/sysroot/include'}", "-DSDL_DISABLE_IMMINTRIN_H"]
        flags += ["-DSDL_DISABLE_ANALYZE_MACROS", "-DIMGUI_USE_WCHAR32", "-DIMGUI_DEFINE_MATH_OPERATORS="]
    return flags


def start(report: Report, files: Sequence[str]) -> None:
    product = [name for name in files if name.startswith(("engine/", "web/")) and name.endswith(".cpp")]
    folder = ROOT / "build" / "tidy"
    folder.mkdir(parents=True, exist_ok=True)
    for library, group in groupby(sorted(product), _library):
        # Most of clang-tidy's time goes on the standard headers, so it reads a library's sources as one.
        batch = folder / f"{library}.cpp"
        batch.write_text("".join(f'#include "{name}"\n' for name in group))
        program = programs.find(programs.CLANG_TIDY)
        report.start(f"clang-tidy {library}", [program, "--quiet", batch, "--", *_flags(library)])
