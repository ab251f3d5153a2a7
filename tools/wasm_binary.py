"""As much of WebAssembly's binary format as tools/split.py needs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

CUSTOM, IMPORT, EXPORT, START, ELEMENT, CODE, DATA, DATA_COUNT = 0, 2, 7, 8, 9, 10, 11, 12
EMPTY_MODULE = b"\0asm\1\0\0\0"
_FUNCTION, _TABLE, _MEMORY, _GLOBAL = range(4)
_FUNCTION_NAMES = 1
_I32_CONST, _END = 0x41, 0x0B


@dataclass
class Reader:
    data: bytes
    at: int = 0

    def number(self) -> int:
        """Reads a LEB128. No number that matters here is negative."""
        value = shift = 0
        while True:
            byte = self.data[self.at]
            self.at += 1
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def sized(self) -> bytes:
        size = self.number()
        self.at += size
        return self.data[self.at - size : self.at]

    def items(self) -> range:
        return range(self.number())

    def parts(self) -> Iterator[tuple[int, bytes]]:
        """Yields the kind and contents of each section or subsection that is left."""
        while self.at < len(self.data):
            yield self.number(), self.sized()

    def segment_start(self) -> int:
        flags, instruction, start, end = (self.number() for _ in range(4))
        if (flags, instruction, end) != (0, _I32_CONST, _END):
            raise ValueError("The module has a segment that is not at a fixed place.")
        return start


@dataclass
class Segment:
    address: int
    data: bytes
    offset: int = 0  # of its data within the section


def _number(value: int) -> bytes:
    """Writes a LEB128 that means the same whether it is read as signed or not."""
    return bytes([value]) if value < 0x40 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data


def _start(place: int) -> bytes:
    """Writes the opening of a segment of the table or of memory."""
    return bytes([0, _I32_CONST, *_number(place), _END])


def _binary(sections: list[tuple[int, bytes]]) -> bytes:
    return EMPTY_MODULE + b"".join(bytes([kind]) + _sized(data) for kind, data in sections)


class Module:
    def __init__(self, binary: bytes) -> None:
        self.sections = list(Reader(binary, len(EMPTY_MODULE)).parts())

    def section(self, kind: int) -> Reader:
        return Reader(next((data for found, data in self.sections if found == kind), b"\0"))

    def custom(self, name: str) -> Reader:
        readers = (Reader(data) for kind, data in self.sections if kind == CUSTOM)
        return next(reader for reader in readers if reader.sized() == name.encode())

    def imported_functions(self) -> int:
        reader = self.section(IMPORT)
        count = 0
        for _ in reader.items():
            reader.sized()
            reader.sized()
            kind = reader.number()
            if kind != _MEMORY:
                reader.number()  # its type
            if kind in (_TABLE, _MEMORY):
                has_maximum = reader.number() & 1
                for _ in range(1 + has_maximum):
                    reader.number()
            elif kind == _GLOBAL:
                reader.number()  # whether it is mutable
            count += kind == _FUNCTION
        return count

    def entry_points(self) -> set[int]:
        reader = self.section(EXPORT)
        exports = [(reader.sized(), reader.number(), reader.number()) for _ in reader.items()]
        starts = {Reader(data).number() for kind, data in self.sections if kind == START}
        return {index for _, kind, index in exports if kind == _FUNCTION} | starts

    def table(self) -> dict[int, int]:
        """Returns the function in each slot. A function pointer is the number of a slot."""
        reader = self.section(ELEMENT)
        slots: dict[int, int] = {}
        for _ in reader.items():
            start = reader.segment_start()
            slots |= {start + index: reader.number() for index in reader.items()}
        return slots

    def bodies(self) -> dict[int, range]:
        """Returns where each function lies within the code section."""
        reader = self.section(CODE)
        first = self.imported_functions()
        places = {}
        for index in reader.items():
            size = len(reader.sized())
            places[first + index] = range(reader.at - size, reader.at)
        return places

    def segments(self) -> list[Segment]:
        reader = self.section(DATA)
        segments = []
        for _ in reader.items():
            address, data = reader.segment_start(), reader.sized()
            segments.append(Segment(address, data, reader.at - len(data)))
        return segments

    def with_names(self, names: Mapping[int, str]) -> bytes:
        """Returns the module's binary with these names for its functions."""
        entries = b"".join(_number(index) + _sized(names[index].encode()) for index in sorted(names))
        section = _sized(b"name") + bytes([_FUNCTION_NAMES]) + _sized(_number(len(names)) + entries)
        return _binary([*self.sections, (CUSTOM, section)])

    def with_table(self, slots: Mapping[int, int]) -> bytes:
        """Returns the module's binary with these functions in the table, and without custom sections."""
        runs: dict[int, list[int]] = {}
        for slot in sorted(slots):
            if slot - 1 not in slots:
                run = runs[slot] = []
            run.append(slots[slot])
        encoded = (_start(slot) + b"".join(map(_number, [len(run), *run])) for slot, run in runs.items())
        elements = _number(len(runs)) + b"".join(encoded)
        return _binary(
            [(kind, elements if kind == ELEMENT else data) for kind, data in self.sections if kind != CUSTOM]
        )

    def with_segments(self, segments: list[Segment]) -> bytes:
        """Returns the module's binary with other data, and without custom sections."""
        encoded = (_start(each.address) + _sized(each.data) for each in segments)
        sections = [
            *(section for section in self.sections if section[0] not in (CUSTOM, DATA, DATA_COUNT)),
            (DATA, _number(len(segments)) + b"".join(encoded)),
        ]
        return _binary(sections)
