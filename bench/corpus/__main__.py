"""Compare our inlining with stock's, with inlining everything, and with nvcc, on real GPU code."""

import argparse
import json
import os
import re
import shutil
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

from utils.cuda_toolkit import cuda_root
from utils.gpu_measure.driver.toolchain import Toolchain
from utils.gpu_measure.figures import Measurement, is_nvptx
from utils.gpu_measure.pairing import named_as_in
from utils.gpu_measure.process import Limits, MeasureError
from utils.gpu_measure.reader import Reader

from ..build_folder import add_build_option
from .backend import Backend
from .compilers import NAMES, Compilers
from .packages import Packages
from .programs import PROGRAM_SETS, Program, programs
from .report import UnitResult, summary_tables, write_plot, write_tables
from .units import SETS, Corpus, Unit

LIMITS = Limits(seconds=120, megabytes=8000)
ALL_SETS = (*SETS, *PROGRAM_SETS)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m bench.corpus", description=__doc__)
    add_build_option(parser)
    parser.add_argument("--arch", nargs="+", default=["gfx90a", "sm_90"])
    parser.add_argument("--set", nargs="+", choices=ALL_SETS, default=ALL_SETS)
    parser.add_argument("--against", nargs="*", choices=NAMES[2:], default=NAMES[2:], help="besides stock")
    parser.add_argument("--units", default="", metavar="REGEX", help="only the units whose names match")
    parser.add_argument("-O", dest="level", choices=list("123sz"), default="3")
    parser.add_argument("--flag", action="append", default=[], help="a knob for our side, as --flag=-KNOB=VALUE")
    parser.add_argument("--fresh", action="store_true", help="time the back end anew, without its cache")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--name", default="corpus", help="write NAME.md, NAME.json and NAME.svg in BUILD/bench")
    return parser.parse_args()


def members(corpus: Corpus, group: str) -> Sequence[Unit | Program]:
    return corpus.units(group) if group in SETS else programs(corpus, group)


def main() -> int:
    args = parse_arguments()
    build = args.build
    if not shutil.which("gnuplot"):
        raise MeasureError("the plot needs gnuplot (Debian's gnuplot-nox)")
    packages = Packages(build.cache / "corpus", build.stock_bin)
    packages.fetch()
    reader = Reader(build.stock_bin, cuda_root() if any(map(is_nvptx, args.arch)) else None)
    backend = Backend(reader, LIMITS, None if args.fresh else build.cache / "machine-code")
    compilers = Compilers(backend, Toolchain("ours", build.bin, tuple(args.flag)), args.level)

    corpora = [Corpus(packages, build.llvm_source, arch) for arch in args.arch]
    work = [
        (corpus, group, unit)
        for corpus in corpora
        for group in args.set
        for unit in members(corpus, group)
        if re.search(args.units, unit.label)
    ]
    if not work:
        raise MeasureError(f"no unit matches {args.units}")

    def measure(name: str, corpus: Corpus, unit: Unit | Program) -> Measurement:
        if isinstance(unit, Program):
            return compilers.measure_program(name, unit)
        return compilers.measure_unit(name, unit, corpus.bitcode(unit, args.level))

    def compare(corpus: Corpus, group: str, unit: Unit | Program) -> UnitResult:
        result = UnitResult(unit.label, unit.arch, group)
        for name in [*NAMES[:2], *args.against]:
            try:
                if compilers.can_compile(name, unit):
                    measured = measure(name, corpus, unit)
                    result.measured[name] = named_as_in(result.measured.get("stock", measured), measured)
            except MeasureError as error:
                result.failed[name] = str(error)
        return result

    results = []
    with ThreadPoolExecutor(args.jobs) as pool:
        for result in pool.map(lambda job: compare(*job), work):
            results.append(result)
            failures = "".join(f"; {name}: {cause}" for name, cause in result.failed.items())
            print(f"[{len(results)}/{len(work)}] {result.arch} {result.label}{failures}", file=sys.stderr)

    output = build.results / args.name
    output.with_suffix(".json").write_text(json.dumps([asdict(result) for result in results], indent=1))
    write_tables(results, output.with_suffix(".md"))
    write_plot(results, output.with_suffix(".svg"))
    print(f"{summary_tables(results)}\nEvery unit and kernel is in {output.with_suffix('.md')}")
    return any("ours" in result.failed for result in results)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except MeasureError as error:
        sys.exit(f"error: {error}")
