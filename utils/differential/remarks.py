"""Which programs each rewrite touched, by the remarks that it left."""

import re
from collections.abc import Iterator
from pathlib import Path

REWRITING_PASSES = [
    "gpu-specialize",
    "gpu-indirect-calls",
    "gpu-select-elements",
    "gpu-flatten-switches",
    "gpu-live-ranges",
]
PASSED = re.compile(r"^--- !Passed\nPass: +(\S+)\nName: +(\S+)\n.*?^Function: +(\S+)", re.M | re.S)


def find_program(symbol: str) -> str:
    """Every name in a program holds the program's."""
    found = re.search(r"program\d{3}", symbol)
    return found[0] if found else ""


def find_rewrites(folder: Path) -> Iterator[tuple[str, str]]:
    """Pairs of PASS/NAME and a program."""
    for record in folder.glob("*.yaml"):
        for pass_name, name, function in PASSED.findall(record.read_text()):
            if program := find_program(function):
                yield f"{pass_name}/{name}", program
