"""Time opt beside stock on call graphs of awkward shapes, at sizes N and 10 N."""

import argparse
import re
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from utils.fuzz.program import KERNEL_CONVENTIONS, TRIPLES, Call, Function, to_ir
from utils.gpu_measure.process import Limits, MeasureError, Usage, run
from utils.gpu_measure.table import markdown_table

from .build_folder import add_build_option
from .timing import best_of

LIMITS = Limits(seconds=20, megabytes=4000)
Program = list[Function]


def sites(n: int, helper: Function, local: str = "") -> Program:
    return [Function([Call(1, passes_local=True) for _ in range(n)], local=local), helper]


def chain(n: int, steps: int, fan_out: int = 1) -> Program:
    links = [Function([Call(i + 1, passes_local=True) for _ in range(fan_out)], steps) for i in range(n)]
    links[0].local = "i32"
    return [*links, Function()]


def changed(program: Program, **fields: str) -> Program:
    for function in program[1:]:
        vars(function).update(fields)
    return program


def ring(n: int) -> Program:
    def member(i: int) -> Function:
        calls = [Call(1 + (i + step) % n, passes_local=True) for step in (0, 1)]
        return Function(calls, branches=1, local="[4 x i32]", attributes="inlinehint")

    return [Function([Call(1)]), *(member(i) for i in range(1, n + 1))]


def callers(n: int) -> Program:
    each = [Function([Call(1, passes_local=True)], local="[4 x i32]", linkage="") for _ in range(n)]
    return [Function(), Function(steps=30, branches=2), *each]


def sole_calls(n: int) -> Program:
    calls = [Call(i + 1, passes_local=True) for i in range(n)]
    return [Function(calls, local="[100 x i32]"), *(Function(steps=4) for _ in calls)]


def hierarchy(n: int, target: str, width: int, calls_per_kernel: int) -> str:
    """n classes, in private hierarchies of the given width, and n virtual calls."""
    lines = [f'target triple = "{TRIPLES[target]}"', *(f"!{base} = distinct !{{}}" for base in range(n // width))]
    for i in range(n):
        lines += [f"@vtable{i} = internal constant ptr @method{i}, !type !{{i64 0, !{i // width}}}"]
        lines += [f"@object{i} = global ptr @vtable{i}"]
        lines += [f"define internal i32 @method{i}(i32 %x) {{ %y = mul i32 %x, {2 * i + 3}  ret i32 %y }}"]
    for first in range(0, n, calls_per_kernel):
        lines += [f"define {KERNEL_CONVENTIONS[target]} void @kernel{first}(ptr %p, i32 %x{first}) {{"]
        for i in range(first, first + calls_per_kernel):
            lines += [f"%vptr{i} = load volatile ptr, ptr %p", f"%f{i} = load ptr, ptr %vptr{i}"]
            lines += [f"%x{i + 1} = call i32 %f{i}(i32 %x{i}), !vtable.slot !{{i64 0, !{i // width}}}"]
        lines += [f"store i32 %x{first + calls_per_kernel}, ptr %p", "ret void }"]
    return "\n".join(lines)


# Each shape with its N.
SHAPES: dict[str, tuple[int, Callable[[int], Program]]] = {
    "sites of a tiny helper": (4000, lambda n: sites(n, Function())),
    "sites of a tiny helper, with a local": (4000, lambda n: sites(n, Function(), "[1000 x i8]")),
    "sites of a branching helper": (4000, lambda n: sites(n, Function(branches=30))),
    "sites of a large helper, with a local": (100, lambda n: sites(n, Function(steps=500), "[16 x i32]")),
    "callers of one helper": (400, callers),
    "helpers with one call each": (400, sole_calls),
    "chain of sole calls": (200, lambda n: chain(n, steps=3)),
    "chain of templates": (200, lambda n: changed(chain(n, steps=3), linkage="linkonce_odr", attributes="comdat")),
    "chain with a local at each link": (200, lambda n: changed(chain(n, steps=3), local="i32")),
    "chain of wrappers": (2000, lambda n: chain(n, steps=0)),
    "binary call tree, by depth": (20, lambda n: chain(n, steps=1, fan_out=2)),
    "ring of hinted functions": (12, ring),
}
# These need the whole pipeline, which promotes their calls. Each gives the IR for a size and a target.
VIRTUAL_SHAPES: dict[str, Callable[[int, str], str]] = {
    "classes and virtual calls, one hierarchy": lambda n, target: hierarchy(n, target, n, n),
    "classes and virtual calls, hierarchies of 4": lambda n, target: hierarchy(n, target, 4, n),
    "classes and virtual calls, 10 to a kernel": lambda n, target: hierarchy(n, target, 4, 10),
}


def as_ir(make: Callable[[int], Program]) -> Callable[[int, str], str]:
    return lambda n, target: to_ir(make(n), target)


def measure(opt: Path, pipeline: str, source: Path) -> Usage | None:
    try:
        return best_of(lambda: run([opt, f"-passes={pipeline}", "-disable-output", source], limits=LIMITS).usage)
    except MeasureError:
        return None


def describe(usage: Usage | None) -> str:
    return f"{usage.seconds:.2f} s, {usage.megabytes} MB" if usage else "over limit"


def ratio(above: Usage | None, below: Usage | None) -> str:
    return f"{above.seconds / below.seconds:.2f}" if above and below else "-"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m bench.scaling", description=__doc__)
    add_build_option(parser)
    parser.add_argument("--passes", default="inline", help="the pipeline for opt (default: inline)")
    parser.add_argument("--shapes", default="", metavar="REGEX")
    args = parser.parse_args()

    shapes = [(name, n, as_ir(make), args.passes) for name, (n, make) in SHAPES.items()]
    shapes += [(name, 100, write, "default<O3>") for name, write in VIRTUAL_SHAPES.items()]
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "shape.ll")
        for name, n, write, passes in shapes:
            for target in TRIPLES if re.search(args.shapes, name) else ():
                print(f"{name}, {target}", file=sys.stderr)
                stock, ours = [], []
                for size in (n, 10 * n):
                    source.write_text(write(size, target))
                    stock.append(measure(args.build.stock_bin / "opt", passes, source))
                    ours.append(measure(args.build.bin / "opt", passes, source))
                rows.append(
                    {"shape": name, "target": target, "N": n}
                    | {"stock at 10 N": describe(stock[1]), "ours at 10 N": describe(ours[1])}
                    | {"ours / stock, N": ratio(ours[0], stock[0]), "ours / stock, 10 N": ratio(ours[1], stock[1])}
                    | {"stock grows": ratio(stock[1], stock[0]), "ours grows": ratio(ours[1], ours[0])}
                )
    (args.build.results / "scaling.md").write_text(markdown_table(rows))
    print(markdown_table(rows))
    return any(row["ours at 10 N"] == describe(None) for row in rows)


if __name__ == "__main__":
    sys.exit(main())
