"""Build the run-time benchmark as a folder that needs only a GPU driver."""

import argparse
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

from utils.cuda_toolkit import cuda_root
from utils.gpu_measure.figures import is_nvptx
from utils.gpu_measure.process import MeasureError, run

from ..build_folder import BuildFolder, add_build_option
from ..corpus.packages import Packages
from .images import LINKS, Image, library_flags, variants

HERE = Path(__file__).resolve().parent
HOST_COMPILER = ("g++", "-std=c++23")


@dataclass(frozen=True)
class HostBuilder:
    build: BuildFolder
    packages: Packages
    output: Path

    def compile_for_host(self, source: Path, objects: Path) -> None:
        compiler: list[str | Path] = [*HOST_COMPILER]
        if source.suffix == ".cu":
            # A workload's reference is in the dialect of its kernel, which nvcc must take too.
            libraries = library_flags(self.build, self.packages, source, "host", "")
            compiler = [self.build.stock_bin / "clang++", "-xc++", "-std=c++17", "-w", *libraries]
        run([*compiler, "-O2", "-fPIC", "-c", source, "-o", objects / f"{source.stem}.o"])

    def link(self, objects: list[Path], name: str, *flags: str) -> None:
        # The machine with the GPU may have an older C++ library.
        run([*HOST_COMPILER, *objects, *flags, "-static-libstdc++", "-static-libgcc", "-o", self.output / name])


def run_all(steps: list[Callable[[], None]]) -> None:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        try:
            for done, _ in enumerate(pool.map(lambda step: step(), steps), 1):
                print(f"[{done}/{len(steps)}]", end="\n" if done == len(steps) else "\r", file=sys.stderr)
        finally:
            pool.shutdown(cancel_futures=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m bench.runtime", description=__doc__)
    add_build_option(parser)
    parser.add_argument("--arch", nargs="+", default=["sm_80", "sm_90"], help="NVIDIA GPUs, or one AMD GPU")
    parser.add_argument("--link", nargs="+", choices=LINKS, default=LINKS, help="how device code is built")
    parser.add_argument("--workloads", default="", metavar="REGEX", help="only those whose names match")
    parser.add_argument("--mock", type=Path, metavar="FOLDER", help="build only the runner and a mock driver, there")
    args = parser.parse_args()
    is_hip = not all(map(is_nvptx, args.arch))
    if is_hip and len(args.arch) > 1:
        parser.error("an AMD GPU must be the only --arch")

    # CCCL is for CUDA alone.
    workloads = [path for path in sorted(HERE.glob("workloads/*.cu")) if not (is_hip and path.match("cccl_*"))]
    if not (workloads := [path for path in workloads if re.search(args.workloads, path.stem)]):
        parser.error(f"no workload matches {args.workloads}")

    packages = Packages(args.build.cache / "corpus", args.build.stock_bin)
    packages.fetch()
    builder = HostBuilder(args.build, packages, args.mock or args.build.root / f"bench-runtime{'-hip' * is_hip}")
    shutil.rmtree(builder.output / "images", ignore_errors=True)
    for link in args.link:
        (builder.output / "images" / link).mkdir(parents=True, exist_ok=True)
    host_sources = [*workloads, *sorted(HERE.glob("runner/*.cpp"))]

    with tempfile.TemporaryDirectory() as folder:
        steps: list[Callable[[], None]] = [partial(builder.compile_for_host, s, Path(folder)) for s in host_sources]
        for source, link in product(workloads, [] if args.mock else args.link):
            images = [Image(args.build, packages, source, name, link) for name in variants(link, args.arch[0])]
            steps += [partial(image.write, args.arch, builder.output / "images") for image in images]
        run_all(steps)
        objects = [Path(folder, f"{source.stem}.o") for source in host_sources]
        builder.link(objects, "runner", "-s")
        if is_hip:
            (builder.output / "images/amdgcn").touch()
        if args.mock:
            references = [*objects[: len(workloads)], Path(folder, "Checking.o"), HERE / "mock/Driver.cpp"]
            builder.link(references, "libcuda.so.1", "-shared", "-fPIC", f"-I{cuda_root()}/include")
    shutil.copy(HERE / "run.sh", builder.output)
    print(f"Copy {builder.output} to a machine with a GPU, and run its run.sh.")


if __name__ == "__main__":
    try:
        main()
    except MeasureError as error:
        sys.exit(f"error: {error}")
