"""Read patches/series, and the new files that each patch brings along."""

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
    return relative_files("clang/**/*") + relative_files("llvm/**/*")


def find_owners(texts: dict[str, str]) -> dict[str, str]:
    """Give each file to the patch whose glob for it matches the fewest files, or else to the first."""
    claims = [(relative_files(glob), name) for name, text in texts.items() for glob in ADDS_TRAILER.findall(text)]
    owners: dict[str, str] = {}
    for files, name in sorted(claims, key=lambda claim: len(claim[0])):
        for file in files:
            owners.setdefault(file, name)
    return owners


def read_series() -> list[Patch]:
    lines = (PATCHES / "series").read_text(encoding="utf-8-sig").splitlines()
    names = [name for line in lines if (name := line.partition("#")[0].strip())]
    texts = {name: (PATCHES / name).read_text(encoding="utf-8") for name in names}
    owners = find_owners(texts)
    return [
        Patch(
            PATCHES / name,
            edits=re.findall(r"^--- a/(\S+)", text, re.M),
            adds=sorted(file for file, owner in owners.items() if owner == name),
        )
        for name, text in texts.items()
    ]


def read_complete_series() -> list[Patch]:
    patches = read_series()
    if strays := set(new_files()).difference(*(patch.adds for patch in patches)):
        raise SeriesError(f"a patch must name each of these in an `Adds:` trailer: {', '.join(sorted(strays))}")
    return patches


def edited_files(patches: list[Patch]) -> list[str]:
    return sorted({file for patch in patches for file in patch.edits})
