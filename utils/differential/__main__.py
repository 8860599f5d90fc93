"""Optimise random programs for both GPU targets, and compare their results with those at -O0."""

import argparse
import os
import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

from ..gpu_measure.process import MeasureError
from .campaign import Campaign
from .configuration import MODES, Mode, Target
from .generator.program import program_name
from .gpu_folder import add_images, add_runner
from .host import Host
from .remarks import REWRITING_PASSES
from .toolchain import Toolchain

T = TypeVar("T")


def parse_minimum(text: str) -> tuple[str, int]:
    if not (parts := re.fullmatch(r"([-\w]+/\w+)=(\d+)", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not PASS/NAME=COUNT")
    return parts[1], int(parts[2])


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m utils.differential", description=__doc__)
    add = parser.add_argument
    add("--bin", type=Path, default=Path(__file__).resolve().parents[2] / "build/bin", help="the toolchain to test")
    add("--stock-bin", type=Path, default=Path("/usr/lib/llvm-22/bin"), help="the stock tools, for the host")
    add("--first-seed", type=int, default=0)
    add("--seeds", type=int, default=4, help="how many batches of programs to test (default: 4)")
    add("--jobs", type=int, default=os.cpu_count(), help="how many seeds to test at once")
    add("--program", type=int, help="only the program with this number")
    add("--target", type=Target, choices=list(Target), help="only this target")
    add("--mode", type=Mode, choices=list(Mode), help="only this way of building")
    add("--keep", type=Path, metavar="FOLDER", help="leave the sources and all that is made of them here")
    add(
        "--require",
        type=parse_minimum,
        nargs="+",
        default=[],
        metavar="PASS/NAME=COUNT",
        help="fail unless this remark is made in so many programs",
    )
    add("--gpu-folder", type=Path, metavar="FOLDER", help="build the programs here for an NVIDIA GPU, and test nothing")
    add("--arch", default="sm_90", help="the GPU for --gpu-folder (default: sm_90)")
    args = parser.parse_args()
    if args.seeds < 1 or args.jobs < 1:
        parser.error("--seeds and --jobs must be at least 1")
    if args.target and args.mode and args.mode not in MODES[args.target]:
        parser.error(f"{args.target} has no mode {args.mode}")
    if args.gpu_folder and (args.target is Target.AMDGCN or not all(map(shutil.which, ["nvcc", "ptxas", "nvlink"]))):
        parser.error("--gpu-folder is for nvptx, and needs the CUDA toolkit on PATH")
    if not (args.bin / "clang++").exists():
        parser.error(f"{args.bin} holds no clang++")
    return args


def for_each_seed(args: argparse.Namespace, work: Callable[[int], T]) -> Iterator[T]:
    with ProcessPoolExecutor(args.jobs) as pool:
        try:
            yield from pool.map(work, range(args.first_seed, args.first_seed + args.seeds))
        finally:
            pool.shutdown(cancel_futures=True)


def test(args: argparse.Namespace, campaign: Campaign) -> bool:
    if not shutil.which("ptxas"):
        print("There is no ptxas on PATH, so PTX is not assembled.")
    minimums = dict(args.require)
    touched = Counter(dict.fromkeys(minimums, 0))
    programs = builds = faults = 0
    for outcome in for_each_seed(args, campaign.test):
        for fault in outcome.faults:
            print(fault, flush=True)
        touched.update(rewrite for rewrite, _ in outcome.rewrites)
        programs, builds, faults = programs + outcome.programs, builds + outcome.builds, faults + len(outcome.faults)
    too_rare = [rewrite for rewrite, minimum in minimums.items() if touched[rewrite] < minimum]
    for rewrite, count in sorted(touched.items()):
        shortfall = f", but must touch {minimums[rewrite]}" if rewrite in too_rare else ""
        print(f"{rewrite} touched {count} programs{shortfall}")
    print(f"{programs} programs in {builds} builds, {faults} faults")
    return not faults and not too_rare


def main() -> int:
    args = parse_arguments()
    tools = Toolchain(args.bin.absolute(), args.stock_bin.absolute())
    passes = sorted({*REWRITING_PASSES, *(rewrite.partition("/")[0] for rewrite, _ in args.require)})
    program = None if args.program is None else program_name(args.program)
    with tempfile.TemporaryDirectory() as temporary:
        folder = (args.keep or Path(temporary)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        campaign = Campaign(Host.build(tools, folder), folder, bool(args.keep), passes, program, args.target, args.mode)
        if not args.gpu_folder:
            return not test(args, campaign)
        add_runner(tools, args.gpu_folder)
        list(for_each_seed(args, partial(add_images, campaign, args.arch, args.gpu_folder)))
    print(f"Copy {args.gpu_folder} to a machine with an {args.arch} GPU, and start the program `run` in it.")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except MeasureError as error:
        sys.exit(f"error: {error}")
