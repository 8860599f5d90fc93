"""Show comparisons as text or as JSON."""

import json
import textwrap
from dataclasses import asdict
from pathlib import Path

from ..process import run
from ..table import text_table
from .comparison import Comparer, Comparison

FIGURES = ("scratch", "registers", "occupancy", "calls", "code")
LONGEST_NAME = 60


def change(before: object, after: object) -> str:
    return str(before) if before == after else f"{before} -> {after}"


def readable_name(stock_bin: Path, symbol: str) -> str:
    name = symbol
    if symbol.startswith("_Z"):
        name = run([stock_bin / "llvm-cxxfilt", "--no-params", symbol]).output.strip()
    name = "".join(letter if letter.isprintable() else "?" for letter in name)
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 3]}..."


def as_text(comparison: Comparison, comparer: Comparer) -> str:
    before, after, worse = comparison.before, comparison.after, comparison.worse_kernels
    rows = [
        {"kernel": readable_name(comparer.backend.stock_bin, name)}
        | {figure: change(*(vars(side.kernels[name])[figure] for side in (before, after))) for figure in FIGURES}
        | {"": "worse" * (name in worse)}
        for name in comparison.kernels
    ]
    seconds = change(f"{before.usage.seconds:.2f}", f"{after.usage.seconds:.2f}")
    totals = f"in all: code {change(before.code, after.code)} bytes, compile time {seconds} s"
    title = f"{comparison.name} for {comparison.arch}: {comparer.before.name} -> {comparer.after.name}"
    return f"{title}\n{textwrap.indent(text_table(rows) if rows else 'no kernel', '  ')}\n  {totals}\n"


def as_json(comparisons: list[Comparison], errors: list[tuple[str, str]], comparer: Comparer) -> str:
    return json.dumps(
        {
            "before": comparer.before.name,
            "after": comparer.after.name,
            "results": [asdict(each) | {"worse": each.worse_kernels} for each in comparisons],
            "errors": [{"name": name, "cause": cause} for name, cause in errors],
        },
        indent=2,
    )
