"""Fetch the corpus by package name. Nothing is installed: it is unpacked in a folder."""

import fcntl
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from utils.cuda_toolkit import cuda_root
from utils.gpu_measure.process import run

DRIVERS = Path(__file__).resolve().parent / "drivers"
DEBIAN = ["blender-data", "darktable", "hashcat-data", "libamdhip64-dev", "librocprim-dev", "librocrand-dev"]
CONDA_FORGE = ["eigen=5.0.1", "libboost-headers=1.91.0", "rocm-device-libs=6.4.3"]

HASHCAT = "debian/usr/share/hashcat/OpenCL"
CYCLES = "debian/usr/share/blender/scripts/addons/cycles/source"
DARKTABLE = "debian/usr/share/darktable/kernels"
BOOST_FUNCTIONS = "conda/include/boost/math/special_functions"

# Lines that bar a GPU build: an upper limit on the architecture, and two host-only overloads.
MENDS = [
    (f"{CYCLES}/kernel/device/cuda/config.h", "<= 899", "<= 900"),
    (f"{BOOST_FUNCTIONS}/round.hpp", r"^inline int iround\(const T& v, const Policy", r"BOOST_MATH_GPU_ENABLED \g<0>"),
    (f"{BOOST_FUNCTIONS}/sin_pi.hpp", r"^inline .* sin_pi\(T x\)", r"BOOST_MATH_GPU_ENABLED \g<0>"),
]


def fill_once(folder: Path, fill: Callable[[], object]) -> Path:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "complete").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            fill()
            (folder / "complete").touch()
    return folder


def unpack_debian(names: list[str], folder: Path) -> None:
    run(["apt-get", "-qq", "download", *names], cwd=folder)
    for package in folder.glob("*.deb"):
        run(["dpkg", "--extract", package, folder / "debian"])
        package.unlink()


def mend(path: Path, pattern: str, replacement: str) -> None:
    text = re.sub(pattern, replacement, path.read_text(), flags=re.M)
    path.unlink()  # It may be a hard link into conda's cache.
    path.write_text(text)


@dataclass(frozen=True)
class Packages:
    root: Path
    stock_bin: Path

    def fetch(self) -> None:
        fill_once(self.root, self.unpack)

    def unpack(self) -> None:
        unpack_debian(DEBIAN, self.root)
        run(["micromamba", "create", "-qy", "-p", self.root / "conda", "-c", "conda-forge", "--no-deps", *CONDA_FORGE])
        for file, pattern, replacement in MENDS:
            mend(self.root / file, pattern, replacement)
        fence = ["--target=amdgcn-amd-amdhsa", "-nogpulib", "-O2", "-emit-llvm", "-c", str(DRIVERS / "fence.c")]
        run([self.stock_bin / "clang", *fence, "-o", self.root / "fence.bc"])

    def opencl_flags(self, arch: str) -> list[str]:
        return ["-xcl", "-cl-std=CL1.2", "--target=amdgcn-amd-amdhsa", f"-mcpu={arch}", self.device_libraries]

    def hip_flags(self, arch: str) -> list[str]:
        target = [f"--offload-arch={arch}", "--offload-device-only", "--no-gpu-bundle-output"]
        return ["-xhip", "-std=c++17", *target, *self.hip_runtime_flags(arch)]

    def hip_runtime_flags(self, arch: str) -> list[str]:
        """Debian's HIP 5.2 headers need fence.bc and three macros to meet clang 22 and the 6.4 libraries."""
        return [
            *(f"--rocm-path={self.root}/debian/usr", self.device_libraries),
            *("-idirafter", f"{self.root}/debian/usr/include"),
            *("-Xclang", "-mlink-builtin-bitcode", "-Xclang", f"{self.root}/fence.bc"),
            f"-D__AMDGCN_WAVEFRONT_SIZE={64 if arch.startswith('gfx9') else 32}",
            *("-D__llvm_amdgcn_rcp_f16=__builtin_amdgcn_rcph", "-D__llvm_amdgcn_rcp_2f16(x)=(x)"),
        ]

    @property
    def device_libraries(self) -> str:
        return f"--rocm-device-lib-path={self.root}/conda/lib/amdgcn/bitcode"


def toolkit_flags() -> list[str]:
    return [f"--cuda-path={cuda_root()}", f"-I{cuda_root()}/include/cccl"]


def cuda_flags(arch: str) -> list[str]:
    return ["-xcuda", "-std=c++17", f"--offload-arch={arch}", "--offload-device-only", *toolkit_flags()]
