"""Compare our inlining with stock's, with inlining everything, and with nvcc, on real GPU code."""

import argparse
import json
import os
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

from utils.gpu_measure.backend import Backend
from utils.gpu_measure.process import Limits, MeasureError

from ..build_folder import add_build_option
from .compilers import NAMES, Compilers
from .packages import Packages
from .report import UnitResult, summary_table, write_plot, write_tables
from .units import SETS, Corpus, Unit

LIMITS = Limits(seconds=120, megabytes=8000)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m bench.corpus", description=__doc__)
    add_build_option(parser)
    parser.add_argument("--arch", nargs="+", default=["gfx90a", "sm_90"])
    parser.add_argument("--set", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--against", nargs="*", choices=NAMES[2:], default=NAMES[2:], help="besides stock")
    parser.add_argument("--units", default="", metavar="REGEX", help="only the units whose names match")
    parser.add_argument("-O", dest="level", choices=list("123sz"), default="3")
    parser.add_argument("--flag", action="append", default=[], help="a flag for our opt, as --flag=-KNOB=VALUE")
    parser.add_argument("--fresh", action="store_true", help="time the back end anew, without its cache")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--name", default="corpus", help="write NAME.md, NAME.json and NAME.svg in BUILD/bench")
    return parser.parse_args()


def main() -> int:
    args = parse_arguments()
    build = args.build
    if not shutil.which("gnuplot"):
        raise MeasureError("the plot needs gnuplot (Debian's gnuplot-nox)")
    packages = Packages(build.cache / "corpus", build.stock_bin)
    packages.fetch()
    backend = Backend(build.stock_bin, LIMITS, None if args.fresh else build.cache / "back-end")
    compilers = Compilers(backend, build.bin, args.flag, args.level)

    corpora = [Corpus(packages, build.llvm_source, arch) for arch in args.arch]
    work = [
        (corpus, group, unit)
        for corpus in corpora
        for group in args.set
        for unit in corpus.units(group)
        if re.search(args.units, unit.label)
    ]
    if not work:
        raise MeasureError(f"no unit matches {args.units}")

    def compare(corpus: Corpus, group: str, unit: Unit) -> UnitResult:
        result = UnitResult(unit.label, unit.arch, group)
        for name in [*NAMES[:2], *args.against]:
            try:
                if compilers.can_compile(name, unit):
                    result.measured[name] = compilers.measure(name, unit, corpus.bitcode(unit, args.level))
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
    print(f"{summary_table(results)}\nEvery unit and kernel is in {output.with_suffix('.md')}")
    return any("ours" in result.failed for result in results)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except MeasureError as error:
        sys.exit(f"error: {error}")
