"""Take a batch through one GPU pipeline of the compiler under test."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from ..gpu_measure.process import run
from .configuration import Configuration, Mode, Target
from .generator.program import READS_ARGUMENTS
from .toolchain import LIMITS, SOURCE_FLAGS, Toolchain

# As a whole program, a deep chain of calls takes ptxas minutes.
MAX_WHOLE_PROGRAM_FUNCTIONS = 1000
# What an indirect call may reach must fit the registers of a kernel with 288 threads, with stock too.
RELOCATABLE_FLAGS = ["-c", "-maxrregcount=168"]
RELOCATABLE_SUFFIX = ".relocatable.cubin"


@dataclass(frozen=True)
class Build:
    tools: Toolchain
    configuration: Configuration
    sources: Path
    folder: Path
    remark_passes: str

    @property
    def is_amd(self) -> bool:
        return self.configuration.gpu.target is Target.AMDGCN

    @property
    def is_linked(self) -> bool:
        return self.configuration.mode in (Mode.RDC, Mode.LTO)

    @property
    def llvm_options(self) -> list[str]:
        # Stock argument promotion makes parameters that old GPUs lack, which would hide ours.
        return ["-opt-disable=argpromotion"] * self.configuration.gpu.is_old

    def code_objects(self) -> list[list[str]]:
        """The source files of each."""
        return [["main", "linked"] if self.is_linked else ["whole"], ["foreign"]]

    def clang(self, source: str, output: Path, *flags: str) -> Path:
        gpu = self.configuration.gpu
        language = ["-xhip", "--no-gpu-bundle-output"] if self.is_amd else ["-xcuda"]
        device = [f"--offload-arch={gpu.name}", *gpu.features, "--cuda-device-only", "-nogpuinc", "-nogpulib"]
        options = [
            f"-O{self.configuration.level}",
            *["-g"] * self.configuration.has_debug_info,
            "-fverify-intermediate-code",
        ]
        options += [f"-mllvm={option}" for option in self.llvm_options]
        self.tools.tested(
            "clang++", *language, *device, *SOURCE_FLAGS, *options, *flags, self.sources / f"{source}.cu", "-o", output
        )
        return output

    def record_remarks(self, name: str) -> list[str]:
        return [
            f"-foptimization-record-file={self.folder / name}.yaml",
            f"-foptimization-record-passes={self.remark_passes}",
        ]

    def unoptimised(self, source: str) -> Path:
        output = self.folder / f"{source}.unoptimised.ll"
        return (
            output
            if output.exists()
            else self.clang(source, output, "-S", "-emit-llvm", "-Xclang=-disable-llvm-passes")
        )

    def optimise_with_clang(self, source: str) -> Path:
        flags = ["-S", "-emit-llvm", *["-fgpu-rdc"] * self.is_linked, *self.record_remarks(source)]
        return self.clang(source, self.folder / f"{source}.ll", *flags)

    def optimise_with_opt(self, source: str) -> Path:
        """Other front ends state memory effects that LLVM would not infer. These are true by construction."""
        given, output = self.folder / f"{source}.annotated.ll", self.folder / f"{source}.ll"
        heads = rf"^(define [^@]*@\w*{READS_ARGUMENTS}.*) (#\d+)"
        text = self.unoptimised(source).read_text()
        given.write_text(re.sub(heads, r"\1 memory(readwrite, argmem: read) \2", text, flags=re.M))
        remarks = [f"-pass-remarks-output={self.folder / source}.yaml", f"-pass-remarks-filter={self.remark_passes}"]
        self.tools.tested(
            "opt", f"-O{self.configuration.level}", *self.llvm_options, *remarks, "-S", given, "-o", output
        )
        return output

    def link_with_lto(self, sources: list[str]) -> Path:
        gpu, name = self.configuration.gpu, sources[0]
        flags = ["-c", "-fgpu-rdc", *([] if self.is_amd else ["-foffload-lto", "--offload-new-driver"])]
        objects = [self.clang(each, self.folder / f"{each}.o", *flags, *self.record_remarks(each)) for each in sources]
        options = [*self.llvm_options, f"opt-remarks-filename={self.folder / name}.link.yaml"]
        if self.is_amd:
            output = self.folder / f"{name}.so"
            target = ["--target=amdgcn-amd-amdhsa", f"-mcpu={gpu.name}"]
            # As the HIP driver links.
            options += ["-amdgpu-internalize-symbols", f"opt-remarks-passes={self.remark_passes}"]
        else:
            output = self.folder / f"{name}.ptx"
            target = ["--target=nvptx64-nvidia-cuda", f"-march={gpu.name}", *gpu.features, "-Wl,--lto-emit-asm"]
            options += [f"opt-remarks-filter={self.remark_passes}"]
        linker = ["-Wl,--save-temps", *(f"-Wl,-plugin-opt={option}" for option in options)]
        self.tools.tested(
            "clang",
            *target,
            f"-O{self.configuration.level}",
            "-flto",
            "-nogpulib",
            "-w",
            *linker,
            *objects,
            "-o",
            output,
        )
        return Path(f"{output}.0.5.precodegen.bc")

    def optimise(self, sources: list[str]) -> list[Path]:
        """The IR of one code object, as the code generator gets it."""
        self.folder.mkdir(exist_ok=True)
        if self.configuration.mode is Mode.LTO:
            return [self.link_with_lto(sources)]
        is_opt = self.configuration.mode is Mode.OPT
        return [(self.optimise_with_opt if is_opt else self.optimise_with_clang)(source) for source in sources]

    def assemble(self, module: Path) -> Path:
        """Returns machine code, or PTX if there is no ptxas."""
        gpu, stem = self.configuration.gpu, module.with_name(module.name.partition(".")[0])
        output = stem.with_suffix(".so" if self.is_amd else ".ptx")
        # LTO has run the code generator already.
        if self.configuration.mode is not Mode.LTO:
            kind = "-filetype=obj" if self.is_amd else f"-mattr=+{gpu.ptx}"
            self.tools.tested("llc", f"-mcpu={gpu.name}", kind, module, "-o", output)
        if self.is_amd or not shutil.which("ptxas"):
            return output
        is_relocatable = self.is_linked or output.read_text().count(".func") > MAX_WHOLE_PROGRAM_FUNCTIONS
        cubin = stem.with_suffix(RELOCATABLE_SUFFIX if is_relocatable else ".cubin")
        run(["ptxas", f"-arch={gpu.name}", *RELOCATABLE_FLAGS * is_relocatable, output, "-o", cubin], limits=LIMITS)
        return cubin
