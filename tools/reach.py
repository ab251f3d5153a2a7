"""Which code and data the page can reach once each of its parts has arrived (engine/language/parts.h).

It follows the linker's relocations, as the linker does to discard what is unused, so it cannot miss a path.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from tools.wasm_binary import Module, Reader, Segment

# A door's mangled name holds the number of the part that opens it.
_DOOR = re.compile(rb"partDoorILi(\d+)E")

# These numbers are from Linking.md in WebAssembly's tool conventions.
_SYMBOL_TABLE = 8
_FUNCTION_SYMBOL, _DATA_SYMBOL, _SECTION_SYMBOL = 0, 1, 3
_UNDEFINED, _EXPLICIT_NAME, _ABSOLUTE = 0x10, 0x40, 0x200
_CALL, _FUNCTION_POINTERS, _DATA_POINTERS, _IRRELEVANT = 0, (1, 2), (3, 4, 5), (6, 7, 20)

Node = TypeVar("Node", bound=Hashable)


def closure(roots: Iterable[Node], successors: Callable[[Node], Iterable[Node]]) -> set[Node]:
    found = set(roots)
    waiting = list(found)
    while waiting:
        new = set(successors(waiting.pop())) - found
        found |= new
        waiting += new
    return found


@dataclass(frozen=True)
class Function:
    index: int


@dataclass(frozen=True)
class FunctionPointer:
    index: int


@dataclass(frozen=True)
class Data:
    addresses: range
    offsets: range  # within the data section
    opened_by: int  # the part that what it points to waits for, if it is a door; otherwise 0


Piece = Function | FunctionPointer | Data


@dataclass
class Reach:
    """What a part and those before it can use."""

    slots: set[int]  # of the table, which hold every function that it can call through a pointer
    data: list[range]


def _read_symbol(reader: Reader, segments: list[Segment]) -> Function | Data | None:
    kind, flags = reader.number(), reader.number()
    if kind == _DATA_SYMBOL:
        name = reader.sized()
        if flags & _UNDEFINED:
            return None
        index, start, size = reader.number(), reader.number(), reader.number()
        # Variables that start as zero have no segment.
        if flags & _ABSOLUTE or index >= len(segments):
            return None
        address, offset = segments[index].address + start, segments[index].offset + start
        door = _DOOR.search(name)
        return Data(range(address, address + size), range(offset, offset + size), int(door[1]) if door else 0)
    index = reader.number()
    if kind != _SECTION_SYMBOL and (not flags & _UNDEFINED or flags & _EXPLICIT_NAME):
        reader.sized()
    return Function(index) if kind == _FUNCTION_SYMBOL else None


def _symbols(module: Module) -> list[Function | Data | None]:
    linking = module.custom("linking")
    linking.number()
    reader = Reader(dict(linking.parts())[_SYMBOL_TABLE])
    segments = module.segments()
    return [_read_symbol(reader, segments) for _ in reader.items()]


def _references(reader: Reader, symbols: list[Function | Data | None]) -> Callable[[range], list[Piece]]:
    """Reads a section's relocations, and returns a function that gives what a stretch of it refers to."""
    targets: dict[int, Piece] = {}
    reader.number()
    for _ in reader.items():
        kind, offset, index = reader.number(), reader.number(), reader.number()
        if kind in _IRRELEVANT:
            continue
        if kind in _DATA_POINTERS:
            reader.number()
        elif kind != _CALL and kind not in _FUNCTION_POINTERS:
            raise ValueError(f"The module has a relocation of kind {kind}, which tools/reach.py does not know.")
        symbol = symbols[index]
        if isinstance(symbol, Function) and kind in _FUNCTION_POINTERS:
            targets[offset] = FunctionPointer(symbol.index)
        elif symbol:
            targets[offset] = symbol
    offsets = sorted(targets)
    return lambda span: [
        targets[at] for at in offsets[bisect_left(offsets, span.start) : bisect_left(offsets, span.stop)]
    ]


def find_reaches(linked: Module, parts: int) -> list[Reach]:
    """Returns one for each part. The last has all the data, even what nothing is seen to use."""
    symbols = _symbols(linked)
    in_code = _references(linked.custom("reloc.CODE"), symbols)
    in_data = _references(linked.custom("reloc.DATA"), symbols)
    bodies, table = linked.bodies(), linked.table()
    data = [symbol for symbol in symbols if isinstance(symbol, Data)]
    roots: list[Piece] = [Function(index) for index in linked.entry_points()]

    def reach(part: int) -> Reach:
        def successors(piece: Piece) -> list[Piece]:
            if isinstance(piece, Data):
                return in_data(piece.offsets) if piece.opened_by <= part else []
            if isinstance(piece, FunctionPointer):
                return [Function(piece.index)]
            return in_code(bodies.get(piece.index, range(0)))

        reached = closure(roots, successors)
        return Reach(
            slots={slot for slot, index in table.items() if FunctionPointer(index) in reached},
            data=[symbol.addresses for symbol in data if symbol in reached],
        )

    return [*map(reach, range(1, parts)), Reach(set(table), [symbol.addresses for symbol in data])]
