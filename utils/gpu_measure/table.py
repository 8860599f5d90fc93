"""Lay rows out as a table. Each row maps column names to values."""

import re
from collections.abc import Mapping, Sequence

Rows = Sequence[Mapping[str, object]]


def markdown_table(rows: Rows) -> str:
    if not rows:
        return "None.\n"
    lines = [list(rows[0]), ["---"] * len(rows[0]), *([str(value) for value in row.values()] for row in rows)]
    escaped = [[re.sub(r"[\\|<>*`\[]|\b_", r"\\\g<0>", cell) for cell in line] for line in lines]
    return "".join(f"| {' | '.join(line)} |\n" for line in escaped)


def text_table(rows: Rows) -> str:
    """The first column is aligned left, and the others right."""
    lines = [list(rows[0]), *([str(value) for value in row.values()] for row in rows)]
    first, *widths = (max(map(len, column)) for column in zip(*lines))
    return "\n".join("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip() for name, *cells in lines)
