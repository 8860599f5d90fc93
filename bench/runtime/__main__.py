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

from utils.cuda_toolkit import cuda_root
from utils.gpu_measure.backend import is_nvptx
from utils.gpu_measure.process import MeasureError, run

from ..build_folder import BuildFolder, add_build_option
from ..corpus.compilers import INLINE_EVERYTHING
from ..corpus.packages import DRIVERS, Packages, cuda_flags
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

    def compile_for_gpu(self, source: Path, arch: str, variant: str, output: Path) -> None:
        """Write PTX, or an AMD code object."""
        language = "cuda" if is_nvptx(arch) else "hip"
        flags = ["-O3", "-w", *self.library_flags(source, language, arch), str(source), "-o", str(output)]
        if variant == "nvcc":
            run(["nvcc", "-std=c++17", f"-arch={arch}", "--expt-relaxed-constexpr", "-ptx", *flags])
            return
        clang = (self.build.bin if variant == "ours" else self.build.stock_bin) / "clang++"
        knobs = [word for knob in INLINE_EVERYTHING for word in ("-mllvm", knob) if variant == "everything"]
        run([clang, *([*cuda_flags(arch), "-S"] if is_nvptx(arch) else self.packages.hip_flags(arch)), *knobs, *flags])

    def make_image(self, source: Path, archs: list[str], variant: str) -> None:
        image = self.output / "images" / f"{source.stem}.{variant}"
        if not is_nvptx(archs[0]):
            self.compile_for_gpu(source, archs[0], variant, image)
            return
        with tempfile.TemporaryDirectory() as folder:
            # The driver compiles the PTX for a GPU that is newer than any of these.
            parts = [f"--image3=kind=ptx,sm={archs[0][3:]},file={archs[0]}.ptx"]
            for arch in archs:
                self.compile_for_gpu(source, arch, variant, Path(folder, f"{arch}.ptx"))
                run(["ptxas", f"-arch={arch}", f"{arch}.ptx", "-o", f"{arch}.cubin"], cwd=Path(folder))
                parts.append(f"--image3=kind=elf,sm={arch[3:]},file={arch}.cubin")
            run(["fatbinary", "-64", "--compress-all", f"--create={image}", *parts], cwd=Path(folder))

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
    parser.add_argument("--arch", nargs="+", default=["sm_80", "sm_90"], help="NVIDIA GPUs, or one AMD GPU")
    parser.add_argument("--mock", type=Path, metavar="FOLDER", help="build only the runner and a mock driver, there")
    args = parser.parse_args()
    is_hip = not all(map(is_nvptx, args.arch))
    if is_hip and len(args.arch) > 1:
        parser.error("an AMD GPU must be the only --arch")

    packages = Packages(args.build.cache / "corpus", args.build.stock_bin)
    packages.fetch()
    builder = Builder(args.build, packages, args.mock or args.build.root / f"bench-runtime{'-hip' * is_hip}")
    shutil.rmtree(builder.output / "images", ignore_errors=True)
    (builder.output / "images").mkdir(parents=True)
    # CCCL is for CUDA alone.
    workloads = [path for path in sorted(HERE.glob("workloads/*.cu")) if not (is_hip and path.match("cccl_*"))]
    host_sources = [*workloads, *sorted(HERE.glob("runner/*.cpp"))]

    with tempfile.TemporaryDirectory() as folder:
        steps: list[Callable[[], None]] = [partial(builder.compile_for_host, s, Path(folder)) for s in host_sources]
        variants = [] if args.mock else ["stock", "ours", "everything"] + ["nvcc"] * (not is_hip)
        steps += [partial(builder.make_image, source, args.arch, name) for source in workloads for name in variants]
        run_all(steps)
        objects = [Path(folder, f"{source.stem}.o") for source in host_sources]
        builder.link(objects, "runner", "-static-libstdc++", "-static-libgcc", "-s")
        if is_hip:
            (builder.output / "images/amdgcn").touch()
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
