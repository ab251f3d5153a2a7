"""Splitting the page's WebAssembly into the parts that engine/language/parts.h names."""

import re
import subprocess
from collections import defaultdict
from itertools import chain
from pathlib import Path

from tools.emscripten import toolchain
from tools.function_order import in_order_of_likeness
from tools.process import ROOT, Stuck, run
from tools.reach import Reach, closure, find_reaches
from tools.wasm_binary import CODE, Module, Segment

# Those of Emscripten's defaults that its optimised output uses.
_FEATURES = [f"--enable-{name}" for name in ["bulk-memory", "mutable-globals", "nontrapping-float-to-int", "sign-ext"]]
# A shorter stretch of data costs more to describe than to leave where it is.
_SHORTEST_STRETCH = 24
_CURE = "Delete build/web and try again. After a change of Emscripten or Binaryen, tools/split.py may need one too."


def _require(holds: bool, fact: str) -> None:
    if not holds:
        raise Stuck(f"The WebAssembly cannot be split safely unless {fact}.", _CURE)


def part_count() -> int:
    header = (ROOT / "engine/language/parts.h").read_text()
    return max(map(int, re.findall(r"=\s+(\d+),", header)))


def _split_functions(path: Path, module: Module, reaches: list[Reach]) -> list[list[int]]:
    """Returns each part's functions, in the order that they should have."""
    command = [str(toolchain().binaryen / "bin/wasm-opt"), str(path), *_FEATURES, "--quiet", "--print-call-graph"]
    graph = subprocess.check_output(command, text=True)
    # Binaryen knows a function with a body by its place among those.
    indices = {str(place): index for place, index in enumerate(module.bodies())}
    _require(set(re.findall(r'"(\d+)"', graph)) == indices.keys(), "the call graph has every function")
    calls = defaultdict(list)
    for caller, callee in re.findall(r'"(\d+)" -> "(\d+)"', graph):
        calls[indices[caller]].append(indices[callee])
    table = module.table()
    code = module.section(CODE).data
    left = {index: code[span.start : span.stop] for index, span in module.bodies().items()}
    parts = []
    for reach in reaches[:-1]:
        roots = module.entry_points() | {table[slot] for slot in reach.slots}
        reached = closure(roots, lambda index: calls[index])
        parts.append({index: left.pop(index) for index in sorted(reached & left.keys())})
    return [in_order_of_likeness(part) for part in [*parts, left]]


def _name(place: int) -> str:
    """Binaryen can sort functions by name, and wasm-split always sorts those that it moves."""
    return f"f{place:06}"


def _split_code(build: Path, module: Module, functions: list[list[int]]) -> list[Module]:
    """Cuts one part at a time from the front, so that each imports only from the one before it."""
    rest, kept_names, front = build / "rest.wasm", build / "kept_functions.txt", build / "front.wasm"
    rest.write_bytes(module.with_names({index: _name(place) for place, index in enumerate(chain(*functions))}))
    sort = [*_FEATURES, "--debuginfo", "--reorder-functions-by-name"]
    run([toolchain().binaryen / "bin/wasm-opt", rest, *sort, "-o", rest], _CURE)
    later = Module(rest.read_bytes())
    table = later.table()
    parts = []
    for own in functions[:-1]:
        # wasm-split understands only a table with no gaps, so it is shown one, and the slots are put back after.
        slots = dict(enumerate(table, 1))
        indices = list(later.bodies())
        packed = Module(later.with_table({place: table[slot] for place, slot in slots.items()}))
        rest.write_bytes(packed.with_names({index: _name(place) for place, index in enumerate(indices)}))
        kept_names.write_text("\n".join(map(_name, range(len(own)))))
        options = [*_FEATURES, f"--keep-funcs=@{kept_names}", "--no-placeholders"]
        run([toolchain().binaryen / "bin/wasm-split", rest, *options, "-o1", front, "-o2", rest], _CURE)
        part, later = Module(front.read_bytes()), Module(rest.read_bytes())

        new_indices = [*part.bodies(), *later.bodies()]
        _require(len(new_indices) == len(indices), "no function is added or lost")
        _require(new_indices[0] == indices[0], "a part keeps its imports")
        moved = dict(zip(indices[len(own) :], new_indices[len(own) :], strict=True))
        parts.append(Module(part.with_table({slot: index for slot, index in table.items() if index not in moved})))
        table = {slot: moved[index] for slot, index in table.items() if index in moved}
        _require(table == {slots[place]: index for place, index in later.table().items()}, "functions keep their order")
    return [*parts, Module(later.with_table(table))]


def _memory(module: Module) -> bytearray:
    segments = module.segments()
    memory = bytearray(max(each.address + len(each.data) for each in segments))
    for each in segments:
        memory[each.address : each.address + len(each.data)] = each.data
    return memory


def _split_data(memory: bytearray, reaches: list[Reach]) -> list[list[Segment]]:
    # The earliest part that uses each byte. The linker merges strings, so they may overlap.
    owners = bytearray(len(memory))
    for part, reach in reversed(list(enumerate(reaches))):
        for span in reach.data:
            owners[span.start : span.stop] = bytes([part]) * len(owners[span.start : span.stop])
    # Each byte is written by one part only, since the program may have changed it by the time that the next comes.
    moved: list[list[Segment]] = []
    for part in reversed(range(1, len(reaches))):
        moved.insert(0, [])
        for stretch in re.finditer(b"%s{%d,}" % (re.escape(bytes([part])), _SHORTEST_STRETCH), bytes(owners)):
            start, end = stretch.span()
            moved[0].append(Segment(start, bytes(memory[start:end])))
            memory[start:end] = owners[start:end] = bytes(end - start)
        owners = owners.replace(bytes([part]), bytes([part - 1]))
    # Memory starts as zeros, so a long run of them need not be written.
    kept = re.finditer(b"[^\0]+(?:\0{1,%d}[^\0]+)*" % (_SHORTEST_STRETCH - 1), memory)
    return [[Segment(each.start(), each.group()) for each in kept], *moved]


def split(build: Path) -> list[bytes]:
    """Returns a module for each part. Each later one fills in more of the first one's table and memory."""
    path = build / "arcade_web.wasm"
    optimised = Module(path.read_bytes())
    linked = Module((build / "arcade_web.linked.wasm").read_bytes())
    # The optimiser merges and inlines functions, so only slots and addresses carry over from the linker's output.
    memory = _memory(optimised)
    _require(optimised.table().keys() == linked.table().keys(), "the optimiser leaves the table's slots alone")
    _require(_memory(linked).startswith(memory), "the optimiser leaves the data alone")
    reaches = find_reaches(linked, part_count())
    code = _split_code(build, optimised, _split_functions(path, optimised, reaches))
    return [part.with_segments(data) for part, data in zip(code, _split_data(memory, reaches), strict=True)]
