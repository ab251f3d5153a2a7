"""Loads the programs in this folder. README.md describes their comments."""

import re
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Message:
    severity: str
    place: str  # "line:column"
    text: str


@dataclass
class Program:
    path: Path
    name: str  # "standard/for"
    source: str
    outline: bool
    stdin: str
    draws: str
    output: str
    messages: list

    @property
    def fails(self):
        return any(message.severity == "error" for message in self.messages)

    @property
    def run_options(self):
        """What follows the file's name in `arcade run`."""
        draws = ["--draws", self.draws] if self.draws else []
        return ["--no-prompts", "--seed", "1", *draws, *(["--outline"] if self.outline else [])]


def load(path):
    source = path.read_text(encoding="utf-8")

    def lines(directive):
        return re.findall(rf"^// {directive}: ?(.*)$", source, re.MULTILINE)

    return Program(
        path=path,
        name=f"{path.parent.name}/{path.stem}",
        source=source,
        outline=path.parent.name == "outlines",
        stdin="".join(line + "\n" for line in lines("answer")),
        draws=",".join(lines("draws")),
        output="".join(line + "\n" for line in lines("prints")),
        messages=[Message(*found) for found in lines(r"(error|warning|hint) (\d+:\d+)")],
    )


def programs():
    return [load(path) for path in sorted(Path(__file__).parent.glob("*/*.txt"))]
