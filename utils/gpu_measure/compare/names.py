"""Short labels for kernels, no two alike."""

import tempfile
from collections import Counter
from pathlib import Path

from ..process import run

LONGEST_LABEL = 60


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def demangled(stock_bin: Path, symbols: list[str], *flags: str) -> list[str]:
    """The number of a copy stays behind its name."""
    parts = [printable(symbol).partition(" #") for symbol in symbols]
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as words:
        words.writelines(f"{name}\n" for name, _, _ in parts if is_mangled(name))
        words.flush()
        found = run([stock_bin / "llvm-cxxfilt", *flags, f"@{words.name}"]).output
    names = iter(found.splitlines())
    return [(next(names) if is_mangled(name) else name) + mark + copy for name, mark, copy in parts]


def is_mangled(symbol: str) -> bool:
    return symbol.startswith("_Z") and not set(symbol) & set(" \"'\\")


def label_kernels(stock_bin: Path, symbols: list[str]) -> tuple[list[str], list[str]]:
    """Return a label for each kernel, and a footnote for each label that is cut short."""
    short, full = demangled(stock_bin, symbols, "--no-params"), demangled(stock_bin, symbols)
    names = symbols
    for readable in (full, short):
        uses = Counter(readable)
        names = [new if uses[new] == 1 else printable(old) for old, new in zip(names, readable)]
    labels: list[str] = []
    footnotes: list[str] = []
    for name in names:
        if len(name) > LONGEST_LABEL:
            mark = f"[{len(footnotes) + 1}]"
            footnotes.append(f"{mark} {name}")
            name = f"{name[: LONGEST_LABEL - len(mark) - 4]}... {mark}"
        labels.append(name)
    return labels, footnotes
