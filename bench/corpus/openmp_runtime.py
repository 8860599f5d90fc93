"""OpenMP's device runtime, which Debian does not ship. Stock builds it, and both sides link it."""

from pathlib import Path

from utils.gpu_measure.figures import is_nvptx
from utils.gpu_measure.process import run

from .packages import Packages, fill_once

FLAGS = [
    *("-O3", "-std=c++17", "-flto", "-w", "-DNDEBUG", "-DSHARED_SCRATCHPAD_SIZE=512", "-fvisibility=hidden"),
    *("-nogpulib", "-nostdlibinc", "-fno-rtti", "-fno-exceptions", "-fconvergent-functions"),
    *("-mllvm", "-vectorize-slp=false"),
]


def build_runtime(stock_bin: Path, llvm_source: Path, target: list[str], bitcode: Path) -> None:
    includes = [f"-I{llvm_source / each}" for each in ("openmp/device/include", "libc", "offload/include")]
    sources = sorted(llvm_source.glob("openmp/device/src/*.cpp"))
    link = ["-r", "-nostdlib", "-Wl,--lto-emit-llvm", "-o", str(bitcode)]
    run([stock_bin / "clang++", *target, *FLAGS, *includes, *sources, *link])
    run([stock_bin / "llvm-ar", "rcs", bitcode.with_name("libompdevice.a"), bitcode])


def openmp_flags(packages: Packages, llvm_source: Path, arch: str) -> list[str]:
    if is_nvptx(arch):
        name, target = "nvptx", ["--target=nvptx64-nvidia-cuda", "--cuda-feature=+ptx63"]
    else:
        name, target = "amdgpu", ["--target=amdgcn-amd-amdhsa", "-Xclang", "-mcode-object-version=none"]
    folder = packages.root / f"openmp-{name}"
    fill_once(folder, lambda: build_runtime(packages.stock_bin, llvm_source, target, folder / "runtime.bc"))
    # Without LTO, stock's NVPTX code for a file with no kernel comes out nearly empty.
    return ["-fopenmp", "-foffload-lto", "-Xoffload-linker", f"-L{folder}"]
