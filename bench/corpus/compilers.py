"""The compilers that the corpus benchmark sets side by side."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from utils.gpu_measure.backend import Backend, Measurement
from utils.gpu_measure.pipeline import optimise_and_measure
from utils.gpu_measure.process import run

from .packages import DRIVERS
from .units import Unit

INLINE_EVERYTHING = ["-inline-all-viable-calls", "-amdgpu-inline-max-bb=0"]
NAMES = ("stock", "ours", "everything", "nvcc")


@dataclass(frozen=True)
class Compilers:
    backend: Backend
    our_bin: Path
    our_flags: list[str]
    level: str

    @staticmethod
    def can_compile(name: str, unit: Unit) -> bool:
        """nvcc cannot slice Cycles by kernel, and takes no plain C++."""
        return name != "nvcc" or (unit.language == "cuda" and not unit.name.startswith("cycles"))

    def measure(self, name: str, unit: Unit, bitcode: Path) -> Measurement:
        if name == "nvcc":
            return self.measure_nvcc(unit)
        opt = (self.our_bin if name == "ours" else self.backend.stock_bin) / "opt"
        flags = {"stock": [], "ours": self.our_flags, "everything": INLINE_EVERYTHING}[name]
        # clang passes this for whole-program HIP. NVPTX ignores it.
        flags = ["-amdgpu-internalize-symbols", *flags]
        return optimise_and_measure(self.backend, opt, bitcode, unit.arch, self.level, flags)

    def measure_nvcc(self, unit: Unit) -> Measurement:
        with tempfile.TemporaryDirectory() as folder:
            cubin = Path(folder, "unit.cubin")
            nvcc = ["nvcc", "-x", "cu", "-std=c++17", f"-arch={unit.arch}", "-w", "--expt-relaxed-constexpr"]
            output = ["-cubin", "-Xptxas=-v", "-o", str(cubin)]
            done = run([*nvcc, f"-I{DRIVERS}", *unit.flags, unit.source, *output])
            kernels = self.backend.nvptx_kernels(done.output, cubin, unit.arch)
            return Measurement(kernels, 0, sum(self.backend.text_sections(cubin).values()), done.usage)
