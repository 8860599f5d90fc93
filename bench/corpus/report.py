"""Turn the corpus benchmark's measurements into ratios, tables and a plot."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from statistics import geometric_mean, median

from utils.gpu_measure.figures import Measurement
from utils.gpu_measure.process import run
from utils.gpu_measure.table import markdown_table

from .compilers import NAMES
from .units import TUNED_SETS

# Keeps a kernel that reaches zero from making the mean zero.
SCRATCH_OFFSET = 16
Pair = tuple[Measurement, Measurement]


@dataclass
class UnitResult:
    label: str
    arch: str
    group: str
    measured: dict[str, Measurement] = field(default_factory=dict)
    failed: dict[str, str] = field(default_factory=dict)


def pairs(results: Iterable[UnitResult], name: str) -> list[Pair]:
    return [(r.measured["stock"], r.measured[name]) for r in results if {"stock", name} <= r.measured.keys()]


def ratios(measured: Sequence[Pair]) -> dict[str, list[float]]:
    kernels = [(old.kernels[k], new.kernels[k]) for old, new in measured for k in old.kernels if k in new.kernels]
    scratch = [
        (b.scratch + SCRATCH_OFFSET) / (a.scratch + SCRATCH_OFFSET) for a, b in kernels if a.scratch or b.scratch
    ]
    return {
        "scratch": scratch or [1],
        "occupancy lost": [a.occupancy / b.occupancy for a, b in kernels if a.occupancy and b.occupancy] or [1],
        "code": [new.code / old.code for old, new in measured],
        "time": [new.usage.seconds / old.usage.seconds for old, new in measured],
        "memory": [new.usage.megabytes / old.usage.megabytes for old, new in measured],
    }


def summarise(values: list[float]) -> str:
    return f"{geometric_mean(values):.2f} ({median(values):.2f}, {max(values):.2f})"


def summary_table(results: list[UnitResult]) -> str:
    rows = []
    for name, arch in product(NAMES[1:], dict.fromkeys(r.arch for r in results)):
        for_arch = [r for r in results if r.arch == arch]
        sets = {r.group: [each for each in for_arch if each.group == r.group] for r in for_arch}
        for group, chosen in (sets | {"all": for_arch} if len(sets) > 1 else sets).items():
            if measured := pairs(chosen, name):
                row = {"target": arch, "set": group, "compiler": name, "units": f"{len(measured)} of {len(chosen)}"}
                rows.append(row | {figure: summarise(values) for figure, values in ratios(measured).items()})
    return markdown_table(rows)


def summary_tables(results: list[UnitResult]) -> str:
    parts = {
        "kept aside from routine tuning": [r for r in results if r.group not in TUNED_SETS],
        "tuned on": [r for r in results if r.group in TUNED_SETS],
    }
    return "\n".join(
        f"Code that was {title}, as geometric mean (median, worst):\n\n{summary_table(chosen)}"
        for title, chosen in parts.items()
        if chosen
    )


def worse_table(results: list[UnitResult]) -> str:
    return markdown_table(
        [
            {"target": result.arch, "unit": result.label, "kernel": name}
            | {"scratch": f"{a.shown_scratch} → {b.shown_scratch}", "occupancy": f"{a.occupancy} → {b.occupancy}"}
            for result in results
            for old, new in pairs([result], "ours")
            for name, a in old.kernels.items()
            if (b := new.kernels.get(name, a)).is_worse_than(a)
        ]
    )


def detail_tables(results: list[UnitResult]) -> str:
    units: list[dict[str, object]] = []
    kernels: list[dict[str, object]] = []
    for result in results:
        for compiler, unit in result.measured.items():
            key: dict[str, object] = {"target": result.arch, "unit": result.label, "compiler": compiler}
            totals = {
                figure: sum(vars(k)[figure] or 0 for k in unit.kernels.values()) for figure in ("scratch", "spills")
            }
            usage = {"seconds": f"{unit.usage.seconds:.2f}", "megabytes": unit.usage.megabytes}
            units.append(key | totals | {"calls": unit.calls, "code": unit.code} | usage)
            kernels += [key | {"kernel": name} | vars(kernel) for name, kernel in unit.kernels.items()]
    return f"## Units\n\n{markdown_table(units)}\n## Kernels\n\n{markdown_table(kernels)}"


def write_tables(results: list[UnitResult], path: Path) -> None:
    failures = [
        {"target": r.arch, "unit": r.label, "compiler": name, "cause": cause}
        for r in results
        for name, cause in r.failed.items()
    ]
    path.write_text(
        f"## Ratios to stock\n\n{summary_tables(results)}\n"
        f"## Kernels that got worse\n\n{worse_table(results)}\n"
        f"## Failures\n\n{markdown_table(failures)}\n{detail_tables(results)}",
        encoding="utf-8",
    )


def write_plot(results: list[UnitResult], path: Path) -> None:
    """One point per unit. nvcc is left out, as its time includes its front end."""
    script = [
        "set terminal svg size 720,440 font 'sans,13' background 'white'",
        f"set output '{path.name}'",
        "set logscale xy 2; set grid; set key bottom right; set offsets graph 0.03, graph 0.03, graph 0.03, graph 0.03",
        "set xlabel 'compile time, as a ratio to stock'; set ylabel 'scratch, as a ratio to stock'",
    ]
    series = []
    for name, style in {"everything": "pt 6 lc '#d55e00'", "ours": "pt 7 ps 0.7 lc '#0072b2'"}.items():
        if points := [ratios([pair]) for pair in pairs(results, name)]:
            script += [
                f"${name} << END",
                *(f"{p['time'][0]:.3f} {geometric_mean(p['scratch']):.3f}" for p in points),
                "END",
            ]
            series.append(f"${name} {style} title '{name}'")
    if series:
        path.with_suffix(".gp").write_text("\n".join([*script, f"plot {', '.join(series)}\n"]))
        run(["gnuplot", path.with_suffix(".gp").name], cwd=path.parent)
