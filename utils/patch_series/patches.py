"""Read patches/series, and the files under llvm/ that each patch brings along."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PATCHES = ROOT / "patches"
ADDS_TRAILER = re.compile(r"^Adds: (\S+)\s*?(?:\n|\Z)", re.M)


class SeriesError(Exception):
    """A fault that the user can mend; the message says how."""


@dataclass(frozen=True)
class Patch:
    path: Path
    edits: list[str]
    adds: list[str]


def relative_files(pattern: str) -> list[str]:
    return sorted(str(path.relative_to(ROOT)) for path in ROOT.glob(pattern) if path.is_file())


def new_files() -> list[str]:
    return relative_files("llvm/**/*")


def read_series() -> list[Patch]:
    patches = []
    for line in (PATCHES / "series").read_text(encoding="utf-8-sig").splitlines():
        if name := line.partition("#")[0].strip():
            text = (PATCHES / name).read_text(encoding="utf-8")
            edits = re.findall(r"^--- a/(\S+)", text, re.M)
            adds = [file for pattern in ADDS_TRAILER.findall(text) for file in relative_files(pattern)]
            patches.append(Patch(PATCHES / name, edits, adds))
    return patches


def edited_files(patches: list[Patch]) -> list[str]:
    return sorted({file for patch in patches for file in patch.edits})
