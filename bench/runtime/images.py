"""Build a workload's device code with each compiler, whole or linked."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from utils.cuda_toolkit import cuda_root
from utils.gpu_measure.containers import images
from utils.gpu_measure.figures import is_nvptx
from utils.gpu_measure.process import run

from ..build_folder import BuildFolder
from ..corpus.compilers import INLINE_EVERYTHING
from ..corpus.packages import DRIVERS, Packages, cuda_flags, toolkit_flags
from ..corpus.units import boost_flags, eigen_flags, hashcat_flags, hashcat_host_flags

LINKS = ("whole", "rdc", "rdc-lto")


def variants(link: str, arch: str) -> list[str]:
    """nvcc's LTO needs a library that not every toolkit has."""
    return ["stock", "ours", "everything"] + ["nvcc"] * (is_nvptx(arch) and link != "rdc-lto")


def library_flags(build: BuildFolder, packages: Packages, source: Path, language: str, arch: str) -> list[str]:
    root = packages.root
    match source.stem.partition("_")[0], language:
        case "hashcat", "host":
            return hashcat_host_flags(root)
        case "hashcat", _:
            return [f"-I{DRIVERS}", *hashcat_flags(root, language, arch)]
        case "boost", "host":
            return [f"-I{root}/conda/include"]
        case "libc", _:
            return [f"-I{build.llvm_source}/libc", "-DLIBC_NAMESPACE=__llvm_libc", "-DNDEBUG"]
        case "boost", _:
            return [f"-I{DRIVERS}", *boost_flags(root, language)]
        case "eigen", _:
            return eigen_flags(root)
        case "cccl", "host":
            return [f"-I{cuda_root()}/include", f"-I{cuda_root()}/include/cccl"]
    return []


@dataclass(frozen=True)
class Image:
    build: BuildFolder
    packages: Packages
    source: Path
    variant: str
    link: str

    def flags(self, arch: str, output: Path) -> list[str]:
        library = library_flags(self.build, self.packages, self.source, "cuda" if is_nvptx(arch) else "hip", arch)
        return ["-O3", "-w", *library, str(self.source), "-o", str(output)]

    def compiler(self, arch: str) -> list[str]:
        if self.variant == "nvcc":
            return ["nvcc", "-std=c++17", f"-arch={arch}", "--expt-relaxed-constexpr"]
        clang = (self.build.bin if self.variant == "ours" else self.build.stock_bin) / "clang++"
        knobs = INLINE_EVERYTHING if self.variant == "everything" else ()
        at_link = [word for knob in knobs if is_nvptx(arch) for word in ("-Xoffload-linker", f"-mllvm={knob}")]
        return [str(clang), *(f"-mllvm={knob}" for knob in knobs), *at_link]

    def compile_whole(self, arch: str, output: Path) -> None:
        """Write PTX, or an AMD code object."""
        if self.variant == "nvcc":
            mode = ["-ptx"]
        else:
            mode = [*cuda_flags(arch), "-S"] if is_nvptx(arch) else self.packages.hip_flags(arch)
        run([*self.compiler(arch), *mode, *self.flags(arch, output)])

    def compile_and_link(self, arch: str, output: Path) -> None:
        """Write a cubin, or an AMD code object."""
        if self.variant == "nvcc":
            mode = ["-rdc=true", "-dlink", "-cubin"]
        else:
            lto = self.link == "rdc-lto"
            mode = ["-std=c++17", f"--offload-arch={arch}", "-shared", "-fPIC", "-fgpu-rdc", *["-foffload-lto"] * lto]
            if is_nvptx(arch):
                mode += ["--offload-new-driver", *toolkit_flags(), "-xcuda"]
            else:
                mode += ["-no-hip-rt", *self.packages.hip_runtime_flags(arch), "-xhip"]
        run([*self.compiler(arch), *mode, *self.flags(arch, output)])
        (image,) = images(output.read_bytes())
        output.write_bytes(image)

    def write(self, archs: list[str], root: Path) -> None:
        image = root / self.link / f"{self.source.stem}.{self.variant}"
        if not is_nvptx(archs[0]):
            (self.compile_whole if self.link == "whole" else self.compile_and_link)(archs[0], image)
            return
        with tempfile.TemporaryDirectory() as folder:
            # The driver compiles the PTX for a GPU that is newer than any of these.
            parts = [f"--image3=kind=ptx,sm={archs[0][3:]},file={archs[0]}.ptx"] * (self.link == "whole")
            for arch in archs:
                ptx, cubin = Path(folder, f"{arch}.ptx"), Path(folder, f"{arch}.cubin")
                if self.link == "whole":
                    self.compile_whole(arch, ptx)
                    run(["ptxas", f"-arch={arch}", ptx, "-o", cubin])
                else:
                    self.compile_and_link(arch, cubin)
                parts.append(f"--image3=kind=elf,sm={arch[3:]},file={cubin.name}")
            run(["fatbinary", "-64", "--compress-all", f"--create={image}", *parts], cwd=Path(folder))
