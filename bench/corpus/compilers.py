"""The compilers that the corpus benchmark sets side by side."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from utils.gpu_measure.driver.builder import Builder
from utils.gpu_measure.driver.toolchain import Toolchain
from utils.gpu_measure.elf import Elf
from utils.gpu_measure.figures import Measurement
from utils.gpu_measure.process import MeasureError, run

from .backend import Backend
from .packages import DRIVERS
from .programs import Program
from .units import Unit

INLINE_EVERYTHING = ("-inline-all-viable-calls", "-amdgpu-inline-max-bb=0")
NAMES = ("stock", "ours", "everything", "nvcc")


@dataclass(frozen=True)
class Compilers:
    backend: Backend
    ours: Toolchain
    level: str

    @staticmethod
    def can_compile(name: str, item: Unit | Program) -> bool:
        """nvcc cannot slice Cycles by kernel, and takes neither plain C++ nor the programs' commands."""
        return name != "nvcc" or (
            isinstance(item, Unit) and item.language == "cuda" and not item.name.startswith("cycles")
        )

    def toolchain(self, name: str) -> Toolchain:
        knobs = INLINE_EVERYTHING if name == "everything" else ()
        return self.ours if name == "ours" else Toolchain(name, self.backend.reader.stock_bin, knobs)

    def measure_program(self, name: str, program: Program) -> Measurement:
        """As gpu-inline-compare does it."""
        builder = Builder(program.command(self.level), self.ours, self.backend.reader, self.backend.limits)
        if measurement := builder.measure(self.toolchain(name)).get(program.arch):
            return measurement
        raise MeasureError(f"it has no code for {program.arch}")

    def measure_unit(self, name: str, unit: Unit, bitcode: Path) -> Measurement:
        if name == "nvcc":
            return self.measure_nvcc(unit)
        toolchain = self.toolchain(name)
        # clang internalizes whole-program HIP. NVPTX ignores the flag.
        flags = [f"-O{self.level}", f"-mcpu={unit.arch}", "-amdgpu-internalize-symbols", *toolchain.knobs]
        with tempfile.TemporaryDirectory() as folder:
            optimised = Path(folder, "optimised.bc")
            done = run([toolchain.bin / "opt", *flags, bitcode, "-o", optimised], limits=self.backend.limits)
            return self.backend.measure(toolchain.bin / "llc", optimised, unit.arch, self.level).after(done.usage)

    def measure_nvcc(self, unit: Unit) -> Measurement:
        with tempfile.TemporaryDirectory() as folder:
            cubin = Path(folder, "unit.cubin")
            nvcc = ["nvcc", "-x", "cu", "-std=c++17", f"-arch={unit.arch}", "-w", "--expt-relaxed-constexpr"]
            done = run([*nvcc, f"-I{DRIVERS}", *unit.flags, unit.source, "-cubin", "-Xptxas=-v", "-o", cubin])
            _, measurement = self.backend.reader.read_elf(Elf(cubin.read_bytes()), done.output)
        return measurement.after(done.usage)
