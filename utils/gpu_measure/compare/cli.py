"""Show what the patched inliner does for your GPU code, beside stock LLVM.

examples:
  gpu-inline-compare -- clang++ -O3 --offload-arch=gfx90a -c kernel.hip
  gpu-inline-compare -- clang++ -O3 --offload-arch=gfx90a -fgpu-rdc main.hip body.hip -o app
  gpu-inline-compare --built stock-build/app patched-build/app
  gpu-inline-compare build/compile_commands.json --fail-if-worse
  gpu-inline-compare kernel.ll --knob=-amdgpu-inline-max-bb=1100 --before-patched

exit status: 0; 1 if --fail-if-worse found a worse kernel; 2 if an input could not be measured
"""

import argparse
import signal
import sys
from functools import partial
from pathlib import Path

from ..driver.toolchain import Toolchain
from ..process import MeasureError
from ..reader import Reader
from .comparison import Comparer, NoKernelError
from .inputs import Job, command_job, read_jobs
from .names import printable
from .output import Report
from .progress import Progress


def absolute_path(text: str) -> Path:
    return Path(text).absolute()


def parse_arguments(stock_bin: str) -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        prog="gpu-inline-compare",
        usage="%(prog)s [options] (FILE... | --built BEFORE AFTER | -- COMMAND)",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE", help="unoptimised .ll or .bc, or compile_commands.json")
    add("--built", nargs=2, type=Path, metavar=("BEFORE", "AFTER"), help="two executables, libraries or objects")
    add("--knob", action="append", default=[], help="set a knob on the patched side, as --knob=-NAME=VALUE")
    add("--before-knob", action="append", default=[], metavar="KNOB", help="compare with this setting, not with stock")
    add("--before-patched", action="store_true", help="compare with the patched defaults, not with stock")
    add("--arch", default="", help="the GPU for IR files (default: the one their kernels name)")
    add("-O", dest="level", choices=list("123sz"), default="3", help="the level for IR files (default: 3)")
    stock_help = "stock's tools (default: %(default)s)"
    add("--stock", type=absolute_path, default=stock_bin or None, metavar="DIR", help=stock_help)
    add("--cuda-path", type=absolute_path, metavar="DIR", help="the CUDA toolkit (default: the one clang uses)")
    add("--json", action="store_true", help="print JSON")
    add("--fail-if-worse", action="store_true", help="exit with 1 if a kernel gains scratch or loses occupancy")
    words = sys.argv[1:]
    split = words.index("--") if "--" in words else len(words)
    args, command = parser.parse_intermixed_args(words[:split]), words[split + 1 :]
    if not (args.files or command or args.built):
        parser.error("name a file, use --built, or put a command after --")
    if args.built and (args.files or command or args.knob or args.before_knob or args.before_patched):
        parser.error("--built compiles nothing, so it takes no other input and no knob")
    if not (args.stock or args.built or args.before_knob or args.before_patched):
        parser.error("this toolchain comes without stock clang; use --built, or name LLVM 22's bin folder with --stock")
    return args, command


def collect_jobs(args: argparse.Namespace, command: list[str]) -> list[Job]:
    if args.built:
        missing = [Job(str(path), fault="no such file") for path in args.built if not path.is_file()]
        return missing or [Job(args.built[1].name, built=tuple(args.built))]
    return [job for path in args.files for job in read_jobs(path)] + [command_job(command)] * bool(command)


def compare_all(jobs: list[Job], comparer: Comparer, report: Report, prints_tables: bool) -> None:
    def fail(name: str, cause: object) -> None:
        print(printable(f"error: {name}: {cause}"), file=sys.stderr, flush=True)
        report.errors.append((name, str(cause)))

    progress = Progress(len(jobs))
    for number, job in enumerate(jobs, 1):
        try:
            try:
                found = comparer.compare(job, partial(progress.show, number, job.name))
            finally:
                progress.clear()
        except (MeasureError, OSError, ValueError) as error:
            if job.in_database and isinstance(error, NoKernelError):
                report.passed_over.append(job.name)
            else:
                fail(job.name, error)
            continue
        report.comparisons += found
        if prints_tables:
            print(*(report.table(each, comparer.reader.stock_bin) for each in found), sep="\n", flush=True)
    if not report.comparisons and not report.errors:
        fail("nothing was measured", "no file holds a kernel")


def main(our_bin: Path, stock_bin: str) -> int:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    args, command = parse_arguments(stock_bin)
    # Reading a finished file involves no inlining, so our own tools serve where there is no stock.
    tools = args.stock or our_bin
    after = Toolchain(" ".join(["patched", *args.knob]), our_bin, tuple(args.knob))
    before = Toolchain("stock", tools)
    if args.before_knob or args.before_patched:
        before = Toolchain(" ".join(["patched", *args.before_knob]), our_bin, tuple(args.before_knob))
    first, second = args.built or (before.name, after.name)
    report = Report(str(first), str(second))
    try:
        if not (tools / "llc").exists():
            raise MeasureError(f"stock LLVM is not in {tools}; install llvm-22 and clang-22, or pass --stock")
        jobs = collect_jobs(args, command)
        comparer = Comparer(Reader(tools, args.cuda_path), before, after, args.arch, args.level)
        compare_all(jobs, comparer, report, not args.json)
    except (MeasureError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    if args.json:
        print(report.as_json())
    elif len(jobs) > 1:
        print(report.totals())
    return 2 if report.errors else int(args.fail_if_worse and any(each.worse_kernels for each in report.comparisons))
