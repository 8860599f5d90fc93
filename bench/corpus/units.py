"""The units of the corpus, and how each becomes unoptimised bitcode."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from utils.cuda_toolkit import cuda_root
from utils.gpu_measure.figures import is_nvptx
from utils.gpu_measure.module import read_module
from utils.gpu_measure.process import run

from .packages import CYCLES, DARKTABLE, DRIVERS, HASHCAT, Packages, cuda_flags

TUNED_SETS = ("core", "extra")
SETS = (*TUNED_SETS, "held-out")


@dataclass(frozen=True)
class Unit:
    name: str
    language: str
    arch: str
    source: str
    flags: list[str]
    kernels: str = ""  # If set, all but the kernels that match is made internal.

    @property
    def label(self) -> str:
        return f"{self.name}.{self.language}"


def hashcat_host_flags(root: Path) -> list[str]:
    return [f"-I{root / HASHCAT}", "-DVECT_SIZE=1", "-DDGST_ELEM=4", *(f"-DDGST_R{n}={n}" for n in range(4))]


def hashcat_flags(root: Path, language: str, arch: str) -> list[str]:
    settings = [
        *("KERNEL_STATIC", "XM2S(x)=#x", "M2S(x)=XM2S(x)", "LOCAL_MEM_TYPE=1", "DEVICE_TYPE=4"),
        *("ATTACK_EXEC=11", "ATTACK_KERN=0", "ATTACK_MODE=0", "KERN_TYPE=0", "FIXED_LOCAL_SIZE=32"),
    ]
    amd = ["HAS_VPERM=1", "HAS_VADD3=1", "HAS_VBFE=1"]
    nvidia = [f"HAS_{op}=1" for op in ("ADD", "ADDC", "SUB", "SUBC", "BFE", "LOP3", "MOV64", "PRMT")]
    settings += {
        "cl": ["VENDOR_ID=1", *amd],
        "hip": ["VENDOR_ID=256", "CUDA_ARCH=0", *amd],
        "cuda": ["VENDOR_ID=32", f"CUDA_ARCH={arch[3:]}0", *nvidia],
    }[language]
    prelude = [] if language == "cl" else ["-include", f"hc_{language}.h"]
    return [*hashcat_host_flags(root), "-DINCLUDE_PATH=.", *(f"-D{each}" for each in settings), *prelude]


def boost_flags(root: Path, language: str) -> list[str]:
    shim = ["-std=c++20", f"-I{DRIVERS}/hipshim", "-include", "hipshim/pre.h"] if language == "hip" else []
    return ["-DNDEBUG", f"-I{root}/conda/include", "-DBOOST_MATH_ENABLE_CUDA", *shim]


def eigen_flags(root: Path) -> list[str]:
    return ["-DNDEBUG", f"-I{root}/conda/include/eigen3"]


def libc_flags(llvm_source: Path) -> list[str]:
    math = ("SKIP_ACCURATE_PASS", "INTERMEDIATE_COMP_IN_FLOAT", "SMALL_TABLES", "NO_ERRNO", "NO_EXCEPT")
    return [
        *(f"-I{llvm_source}/libc", f"-I{llvm_source}/libc/include", f"-I{DRIVERS}/libcshim"),
        *("-DNDEBUG", "-DLIBC_NAMESPACE=__llvm_libc", "-DLIBC_FULL_BUILD"),
        *("-DLIBC_ERRNO_MODE=LIBC_ERRNO_MODE_SHARED", "-DLIBC_THREAD_MODE=LIBC_THREAD_MODE_SINGLE"),
        *(f"-DLIBC_COPT_PRINTF_DISABLE_{each}" for each in ("INDEX_MODE", "WRITE_INT", "STRERROR", "WIDE", "FLOAT")),
        f"-DLIBC_MATH=({'|'.join(f'LIBC_MATH_{each}' for each in math)})",
    ]


@dataclass(frozen=True)
class Corpus:
    """The units for one architecture."""

    packages: Packages
    llvm_source: Path
    arch: str

    @property
    def language(self) -> str:
        return "cuda" if is_nvptx(self.arch) else "hip"

    def hashcat(self, name: str, module: str, language: str = "") -> Unit:
        language, root = language or self.language, self.packages.root
        flags = hashcat_flags(root, language, self.arch)
        return Unit(f"hashcat_{name}", language, self.arch, f"{root / HASHCAT}/{module}.cl", flags, ".*")

    def cycles(self, name: str, kernels: str) -> Unit:
        root = self.packages.root / CYCLES
        file, flags = {
            "hip": ("hip/kernel.cpp", ["-DHIPCC"]),
            "cuda": ("cuda/kernel.cu", ["-DNVCC", "-D__CUDACC_VER_MAJOR__=13", "-include", "cycles_cuda.h"]),
        }[self.language]
        source, flags = f"{root}/kernel/device/{file}", ["-ffast-math", f"-I{root}", *flags]
        return Unit(f"cycles_{name}", self.language, self.arch, source, flags, f"kernel_gpu_({kernels})")

    def darktable(self, name: str) -> Unit:
        root = self.packages.root / DARKTABLE
        flags = ["-cl-fast-relaxed-math", "-DAMD=1", f"-I{root}"]
        return Unit(f"darktable_{name}", "cl", self.arch, f"{root}/{name}.cl", flags)

    def drivers(self, folder: Path) -> list[Unit]:
        root, only = self.packages.root, {"cub": "cuda", "thrust": "cuda", "rocprim": "hip"}
        flags = {
            "boost": boost_flags(root, self.language),
            "eigen": eigen_flags(root),
            "rocprim": ["-Wno-missing-template-arg-list-after-template-kw"],
        }
        units = []
        for source in sorted(folder.glob("*.cu")):
            library = source.stem.partition("_")[0]
            if only.get(library, self.language) == self.language:
                units.append(Unit(source.stem, self.language, self.arch, str(source), flags.get(library, [])))
        return units + [
            Unit(source.stem, "cxx", self.arch, str(source), libc_flags(self.llvm_source), ".*")
            for source in sorted(folder.glob("libc_*.cpp"))
        ]

    def with_opencl(self, units: list[Unit]) -> list[Unit]:
        """The NVPTX back end cannot compile libclc's log2, so OpenCL is for AMDGPU alone."""
        return [] if is_nvptx(self.arch) else units

    def units(self, group: str) -> list[Unit]:
        return dict(zip(SETS, (self.core, self.extra, self.held_out), strict=True))[group]()

    def core(self) -> list[Unit]:
        both = {"phpass": "m00400-pure", "pbkdf2sha1": "m12000-pure"}
        modules = {"md5rules": "m00000_a0-pure", "keepass": "m13400-pure", "krb5": "m13100_a3-pure"} | both
        return [
            *(self.hashcat(name, module) for name, module in modules.items()),
            self.cycles("camera", "integrator_init_from_(camera|bake)"),
            self.cycles("intersect", "integrator_intersect_(closest|shadow|volume_stack)"),
            self.cycles("subsurface", "integrator_intersect_subsurface"),
            self.cycles("shade", "integrator_shade_light"),
            *self.drivers(DRIVERS),
            *self.with_opencl([self.hashcat(name, module, "cl") for name, module in both.items()]),
            *self.with_opencl([*map(self.darktable, ("basic", "filmic", "blendop", "extended", "channelmixer"))]),
        ]

    def extra(self) -> list[Unit]:
        modules = {
            "sha256": "m01400_a3-pure",
            "md5crypt": "m00500-pure",
            "pbkdf2sha256": "m10900-pure",
            "netntlmv2": "m05600_a3-pure",
        }
        return [
            *(self.hashcat(name, module) for name, module in modules.items()),
            self.cycles("film", "film_convert_.*|adaptive_sampling_.*|cryptomatte_.*"),
            self.cycles("displace", "shader_eval_displace"),
            *self.drivers(DRIVERS / "extra"),
            *self.with_opencl([*map(self.darktable, ("demosaic_markesteijn", "denoiseprofile"))]),
        ]

    def held_out(self) -> list[Unit]:
        """Do not tune on these. docs/results.md says what they have been used for."""
        modules = {
            "sha512": "m01700_a3-pure",
            "mysql": "m00300_a1-pure",
            "pbkdf2md5": "m11900-pure",
            "office2007": "m09400-pure",
        }
        return [
            *(self.hashcat(name, module) for name, module in modules.items()),
            self.cycles("paths", "integrator_(reset|.*paths_array|compact_.*)|filter_.*|prefix_sum"),
            self.cycles("background", "shader_eval_background"),
            *self.drivers(DRIVERS / "held_out"),
            *self.with_opencl([*map(self.darktable, ("demosaic_vng", "liquify"))]),
        ]

    def compile_flags(self, unit: Unit) -> list[str]:
        if unit.language == "cxx":
            target = (
                ["--target=nvptx64-nvidia-cuda", f"-march={unit.arch}", f"--cuda-path={cuda_root()}"]
                if is_nvptx(unit.arch)
                else ["--target=amdgcn-amd-amdhsa", f"-mcpu={unit.arch}"]
            )
            language = [
                *(*target, "-std=c++17", "-nogpulib", "-nostdlibinc", "-ffreestanding", "-fno-builtin"),
                *("-fno-exceptions", "-fno-rtti", "-fvisibility=hidden"),
            ]
        else:
            flags_for = {"cl": self.packages.opencl_flags, "hip": self.packages.hip_flags, "cuda": cuda_flags}
            language = flags_for[unit.language](unit.arch)
        return [*language, "-w", f"-I{DRIVERS}", *unit.flags, unit.source]

    def bitcode(self, unit: Unit, level: str) -> Path:
        stock = self.packages.stock_bin
        flags = [f"-O{level}", *self.compile_flags(unit)]
        key = hashlib.sha256(repr((flags, unit.kernels)).encode() + Path(unit.source).read_bytes()).hexdigest()
        path = self.packages.root / "bitcode" / f"{unit.label}-{unit.arch}-{key[:12]}.bc"
        if path.exists():
            return path
        path.parent.mkdir(exist_ok=True)
        partial = path.with_suffix(".partial")
        run([stock / "clang", *flags, "-Xclang", "-disable-llvm-passes", "-emit-llvm", "-c", "-o", partial])
        if unit.kernels:
            module = read_module(stock, partial)
            public = [name for name in module.kernels if re.fullmatch(unit.kernels, name)] + module.host_variables
            keep = f"-internalize-public-api-list={','.join(public)}"
            run([stock / "opt", "-passes=internalize,globaldce", keep, partial, "-o", partial])
        return partial.rename(path)
