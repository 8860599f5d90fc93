"""Build the run-time benchmark as a folder that needs only a GPU driver."""

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from utils.gpu_measure.backend import is_nvptx
from utils.gpu_measure.process import MeasureError, run

from ..build_folder import BuildFolder, add_build_option
from ..corpus.compilers import INLINE_EVERYTHING
from ..corpus.packages import DRIVERS, Packages, cuda_flags, cuda_root
from ..corpus.units import boost_flags, eigen_flags, hashcat_flags, hashcat_host_flags

HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Builder:
    build: BuildFolder
    packages: Packages
    output: Path

    def library_flags(self, source: Path, language: str, arch: str) -> list[str]:
        root = self.packages.root
        match source.stem.partition("_")[0], language:
            case "hashcat", "host":
                return hashcat_host_flags(root)
            case "hashcat", _:
                return [f"-I{DRIVERS}", *hashcat_flags(root, language, arch)]
            case "boost", "host":
                return [f"-I{root}/conda/include"]
            case "libc", _:
                return [f"-I{self.build.llvm_source}/libc", "-DLIBC_NAMESPACE=__llvm_libc", "-DNDEBUG"]
            case "boost", _:
                return [f"-I{DRIVERS}", *boost_flags(root, language)]
            case "eigen", _:
                return eigen_flags(root)
            case "cccl", "host":
                return [f"-I{cuda_root()}/include", f"-I{cuda_root()}/include/cccl"]
        return []

    def compile_image(self, source: Path, arch: str, variant: str, with_ptx: bool) -> None:
        language = "cuda" if is_nvptx(arch) else "hip"
        flags = ["-O3", "-w", *self.library_flags(source, language, arch), str(source)]
        image = self.output / "images" / (arch if is_nvptx(arch) else "amdgcn") / f"{source.stem}.{variant}"
        image.parent.mkdir(parents=True, exist_ok=True)
        clang = (self.build.bin if variant == "ours" else self.build.stock_bin) / "clang++"
        knobs = [word for knob in INLINE_EVERYTHING for word in ("-mllvm", knob) if variant == "everything"]
        if language == "hip":
            run([clang, *self.packages.hip_flags(arch), *knobs, *flags, "-o", image])
            return
        ptx = image.with_name(f"{image.name}.ptx")
        if variant == "nvcc":
            run(["nvcc", "-std=c++17", f"-arch={arch}", "--expt-relaxed-constexpr", "-ptx", *flags, "-o", ptx])
        else:
            run([clang, *cuda_flags(arch), *knobs, *flags, "-S", "-o", ptx])
        run(["ptxas", f"-arch={arch}", ptx, "-o", image])
        if with_ptx:
            (self.output / "images/ptx").mkdir(exist_ok=True)
            ptx.rename(self.output / "images/ptx" / image.name)
        ptx.unlink(missing_ok=True)

    def compile_for_host(self, source: Path, objects: Path) -> None:
        flags = ["-xc++", "-std=c++17", "-O2", "-fPIC", "-w", *self.library_flags(source, "host", "")]
        run([self.build.stock_bin / "clang++", *flags, "-c", source, "-o", objects / f"{source.stem}.o"])

    def link(self, objects: list[Path], name: str, *flags: str) -> None:
        run([self.build.stock_bin / "clang++", *objects, *flags, "-o", self.output / name])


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
    parser.add_argument("--arch", nargs="*", default=["sm_80", "sm_90"], help="NVIDIA GPUs, or one AMD GPU")
    parser.add_argument("--mock", type=Path, metavar="FOLDER", help="build only the runner and a mock driver, there")
    args = parser.parse_args()
    is_hip = not all(map(is_nvptx, args.arch))
    if is_hip and len(args.arch) > 1:
        parser.error("an AMD GPU must be the only --arch")

    packages = Packages(args.build.cache / "corpus", args.build.stock_bin)
    packages.fetch()
    builder = Builder(args.build, packages, args.mock or args.build.root / f"bench-runtime{'-hip' * is_hip}")
    shutil.rmtree(builder.output / "images", ignore_errors=True)
    builder.output.mkdir(parents=True, exist_ok=True)
    # CCCL is for CUDA alone.
    workloads = [path for path in sorted(HERE.glob("workloads/*.cu")) if not (is_hip and path.match("cccl_*"))]
    host_sources = [*workloads, *sorted(HERE.glob("runner/*.cpp"))]

    with tempfile.TemporaryDirectory() as folder:
        steps: list[Callable[[], None]] = [partial(builder.compile_for_host, s, Path(folder)) for s in host_sources]
        steps += [
            partial(builder.compile_image, source, arch, variant, with_ptx=arch == args.arch[0])
            for source in workloads
            for arch in ([] if args.mock else args.arch)
            for variant in ["stock", "ours", "everything"] + ["nvcc"] * (not is_hip)
        ]
        run_all(steps)
        objects = [Path(folder, f"{source.stem}.o") for source in host_sources]
        builder.link(objects, "runner", "-static-libstdc++", "-static-libgcc", "-s")
        if args.mock:
            references = [*objects[: len(workloads)], Path(folder, "Checking.o"), HERE / "mock/Driver.cpp"]
            builder.link(references, "libcuda.so.1", "-shared", "-fPIC", "-std=c++17", f"-I{cuda_root()}/include")
    shutil.copy(HERE / "run.sh", builder.output)
    print(f"Copy {builder.output} to a machine with a GPU, and run its run.sh.")


if __name__ == "__main__":
    try:
        main()
    except MeasureError as error:
        sys.exit(f"error: {error}")
