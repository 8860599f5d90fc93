"""Show what the patched inliner does for your GPU code, beside stock LLVM.

examples:
  gpu-inline-compare -- clang++ -O3 --offload-arch=gfx90a -c kernel.hip
  gpu-inline-compare build/compile_commands.json --fail-if-worse
  gpu-inline-compare kernel.ll --knob=-amdgpu-inline-max-bb=1100 --before-patched

exit status: 0; 1 if --fail-if-worse found a worse kernel; 2 if an input could not be measured
"""

import argparse
import sys
from pathlib import Path

from ..backend import Backend
from ..process import MeasureError
from .comparison import Comparer, Comparison, Side
from .inputs import Job, read_jobs
from .output import as_json, as_text


def parse_arguments(stock_bin: Path) -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        prog="gpu-inline-compare",
        usage="%(prog)s [options] (FILE... | -- COMPILE LINE)",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE", help="unoptimised .ll or .bc, or compile_commands.json")
    add("--knob", action="append", default=[], help="set a knob on the patched side, as --knob=-NAME=VALUE")
    add("--before-knob", action="append", default=[], metavar="KNOB", help="compare with this setting, not with stock")
    add("--before-patched", action="store_true", help="compare with the patched defaults, not with stock")
    add("--arch", default="", help="the GPU for IR files (default: the one their kernels name)")
    add("-O", dest="level", choices=list("123sz"), default="3", help="the level for IR files (default: 3)")
    add("--stock", type=Path, default=stock_bin, metavar="DIR", help="stock LLVM's tools (default: %(default)s)")
    add("--json", action="store_true", help="print JSON")
    add("--fail-if-worse", action="store_true", help="exit with 1 if a kernel gains scratch or loses occupancy")
    words = sys.argv[1:]
    split = words.index("--") if "--" in words else len(words)
    args, command = parser.parse_intermixed_args(words[:split]), words[split + 1 :]
    if not args.files and not command:
        parser.error("name a file, or put a compile line after --")
    return args, command


def show_progress(text: str) -> None:
    """On a terminal the line overwrites itself."""
    if sys.stderr.isatty():
        print(f"\r\033[K{text[-78:]}", end="", file=sys.stderr, flush=True)
    elif text:
        print(text, file=sys.stderr, flush=True)


def compare_all(jobs: list[Job], comparer: Comparer, args: argparse.Namespace) -> int:
    comparisons: list[Comparison] = []
    errors = []
    for number, job in enumerate(jobs, 1):
        if len(jobs) > 1 or sys.stderr.isatty():
            show_progress(f"[{number}/{len(jobs)}] {job.name}")
        try:
            found = comparer.compare(job)
        except (MeasureError, OSError, ValueError) as error:
            show_progress("")
            print(f"error: {job.name}: {error}", file=sys.stderr, flush=True)
            errors.append((job.name, str(error)))
            continue
        show_progress("")
        comparisons += found
        if not args.json:
            print(*(as_text(each, comparer) for each in found), sep="\n", flush=True)
    if args.json:
        print(as_json(comparisons, errors, comparer))
    return 2 if errors else int(args.fail_if_worse and any(each.worse_kernels for each in comparisons))


def main(our_bin: Path, stock_bin: Path) -> int:
    args, command = parse_arguments(stock_bin)
    after = Side(" ".join(["patched", *args.knob]), our_bin, args.knob)
    before = Side("stock", args.stock.absolute(), [])
    if args.before_knob or args.before_patched:
        before = Side(" ".join(["patched", *args.before_knob]), our_bin, args.before_knob)
    try:
        if not (args.stock / "llc").exists():
            raise MeasureError(f"stock LLVM is not in {args.stock}; install llvm-22 and clang-22, or pass --stock")
        jobs = [job for path in args.files for job in read_jobs(path)]
        if command:
            sources = [word for word in command[1:] if Path(word).suffix in (".cu", ".hip", ".cl", ".c", ".cpp")]
            jobs.append(Job(" ".join(sources) or "the compile line", Path(), command=tuple(command)))
        return compare_all(jobs, Comparer(Backend(args.stock), before, after, args.arch, args.level), args)
    except (MeasureError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
