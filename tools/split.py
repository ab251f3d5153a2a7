"""Splitting the page's WebAssembly into the part that a first spin needs, and the rest."""

import re
import subprocess
from collections import defaultdict
from pathlib import Path

from tools.emscripten import toolchain
from tools.first_part import FirstPart, closure, find_first_part
from tools.function_order import in_order_of_likeness
from tools.process import Stuck, run
from tools.wasm_binary import CODE, Module, Segment

# Those of Emscripten's defaults that its optimised output uses.
_FEATURES = [f"--enable-{name}" for name in ["bulk-memory", "mutable-globals", "nontrapping-float-to-int", "sign-ext"]]
# A shorter stretch of data costs more to describe than to leave where it is.
_SHORTEST_STRETCH = 24
_CURE = "Delete build/web and try again. After a change of Emscripten or Binaryen, tools/split.py may need one too."


def _require(holds: bool, fact: str) -> None:
    if not holds:
        raise Stuck(f"The WebAssembly cannot be split safely unless {fact}.", _CURE)


def _first_functions(path: Path, module: Module, slots: set[int]) -> set[int]:
    command = [str(toolchain().binaryen / "bin/wasm-opt"), str(path), *_FEATURES, "--quiet", "--print-call-graph"]
    graph = subprocess.check_output(command, text=True)
    # Binaryen knows a function with a body by its place among those.
    indices = {str(place): index for place, index in enumerate(module.bodies())}
    _require(set(re.findall(r'"(\d+)"', graph)) == indices.keys(), "the call graph has every function")
    calls = defaultdict(list)
    for caller, callee in re.findall(r'"(\d+)" -> "(\d+)"', graph):
        calls[indices[caller]].append(indices[callee])
    table = module.table()
    roots = module.entry_points() | {table[slot] for slot in slots}
    return closure(roots & set(indices.values()), lambda index: calls[index])


def _names_in_order(module: Module, first: set[int]) -> dict[int, str]:
    """Names each function by the place that it should have, since Binaryen can sort them by name."""
    code = module.section(CODE).data
    bodies = {index: code[span.start : span.stop] for index, span in module.bodies().items()}
    parts = (sorted(first), sorted(bodies.keys() - first))
    order = [index for part in parts for index in in_order_of_likeness({index: bodies[index] for index in part})]
    return {index: f"f{place:06}" for place, index in enumerate(order)}


def _memory(module: Module) -> bytearray:
    segments = module.segments()
    memory = bytearray(max(each.address + len(each.data) for each in segments))
    for each in segments:
        memory[each.address : each.address + len(each.data)] = each.data
    return memory


def _split_data(memory: bytearray, first: FirstPart) -> tuple[list[Segment], list[Segment]]:
    movable = bytearray(len(memory))
    for spans, mark in (first.other_data, b"\1"), (first.data, b"\0"):
        for span in spans:
            movable[span.start : span.stop] = mark * len(movable[span.start : span.stop])
    moved = []
    for stretch in re.finditer(b"\1{%d,}" % _SHORTEST_STRETCH, movable):
        start, end = stretch.span()
        moved.append(Segment(start, bytes(memory[start:end])))
        memory[start:end] = bytes(end - start)
    # Memory starts as zeros, so a long run of them need not be written.
    kept = re.finditer(b"[^\0]+(?:\0{1,%d}[^\0]+)*" % (_SHORTEST_STRETCH - 1), memory)
    return [Segment(each.start(), each.group()) for each in kept], moved


def split(build: Path) -> tuple[bytes, bytes]:
    """Returns the two modules. The second imports from the first, and fills in its table and its memory."""
    path = build / "arcade_web.wasm"
    optimised = Module(path.read_bytes())
    linked = Module((build / "arcade_web.linked.wasm").read_bytes())
    # The optimiser merges and inlines functions, so only slots and addresses carry over from the linker's output.
    memory = _memory(optimised)
    _require(optimised.table().keys() == linked.table().keys(), "the optimiser leaves the table's slots alone")
    _require(_memory(linked).startswith(memory), "the optimiser leaves the data alone")
    first = find_first_part(linked)

    functions = _first_functions(path, optimised, first.slots)
    names = _names_in_order(optimised, functions)
    ordered = build / "ordered.wasm"
    ordered.write_bytes(optimised.with_names(names))
    sort = [*_FEATURES, "--debuginfo", "--reorder-functions-by-name"]
    run([toolchain().binaryen / "bin/wasm-opt", ordered, *sort, "-o", ordered], _CURE)

    kept_names, outputs = build / "first_functions.txt", [build / "first.wasm", build / "second.wasm"]
    kept_names.write_text("\n".join(sorted(names[index] for index in functions)))
    options = [*_FEATURES, f"--keep-funcs=@{kept_names}", "--no-placeholders"]
    run([toolchain().binaryen / "bin/wasm-split", ordered, *options, "-o1", outputs[0], "-o2", outputs[1]], _CURE)
    first_code, second_code = (Module(output.read_bytes()) for output in outputs)
    kept, moved = _split_data(memory, first)
    return first_code.with_segments(kept), second_code.with_segments(moved)
