"""Show comparisons as text or as JSON."""

import json
import textwrap
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ..figures import Kernel
from ..table import text_table
from .comparison import Comparison
from .names import label_kernels, printable


def change(before: object, after: object) -> str:
    return str(before) if before == after else f"{before} -> {after}"


def cells(kernel: Kernel) -> dict[str, object]:
    figures = {name: vars(kernel)[name] for name in ("registers", "occupancy", "calls", "code", "shared")}
    return {"scratch": kernel.shown_scratch} | figures


@dataclass
class Report:
    before: str
    after: str
    comparisons: list[Comparison] = field(default_factory=list)
    errors: list[tuple[str, str]] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)

    def table(self, comparison: Comparison, stock_bin: Path) -> str:
        before, after, worse = comparison.before, comparison.after, comparison.worse_kernels
        labels, footnotes = label_kernels(stock_bin, comparison.kernels)
        rows = []
        for label, name in zip(labels, comparison.kernels):
            old, new = cells(before.kernels[name]), cells(after.kernels[name])
            changes = {figure: change(old[figure], new[figure]) for figure in old}
            rows.append({"kernel": label} | changes | {"": "worse" * (name in worse)})
        totals = f"in all: code {change(before.code, after.code)} bytes"
        if before.usage.seconds:
            totals += f", compile time {change(f'{before.usage.seconds:.2f}', f'{after.usage.seconds:.2f}')} s"
        if any("+" in row["scratch"] for row in rows):
            footnotes.append("+ a dynamic stack: it may need more, for recursion, an indirect call or alloca")
        lines = [text_table(rows), totals, *footnotes, *(f"note: {printable(note)}" for note in comparison.notes)]
        title = printable(f"{comparison.name} for {comparison.arch}: {self.before} -> {self.after}")
        return f"{title}\n" + textwrap.indent("\n".join(lines), "  ") + "\n"

    def totals(self) -> str:
        pairs = [(each.before.kernels[k], each.after.kernels[k]) for each in self.comparisons for k in each.kernels]
        scratch = change(sum(old.scratch for old, _ in pairs), sum(new.scratch for _, new in pairs))
        worse = sum(len(each.worse_kernels) for each in self.comparisons)
        return (
            f"total: kernels {len(pairs)}, worse {worse}, scratch {scratch} bytes; "
            f"files with no kernel {len(self.passed_over)}, not measured {len(self.errors)}"
        )

    def as_json(self) -> str:
        return json.dumps(
            {
                "before": self.before,
                "after": self.after,
                "results": [asdict(each) | {"worse": each.worse_kernels} for each in self.comparisons],
                "errors": [{"name": name, "cause": cause} for name, cause in self.errors],
                "passed_over": self.passed_over,
            },
            indent=2,
        )
