"""Measure one job on both sides."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from ..backend import Backend, Measurement
from ..module import read_module
from ..pipeline import optimise_and_measure
from ..process import MeasureError, run
from .compile_line import DeviceJob, device_jobs, without_our_knobs
from .inputs import Job


@dataclass(frozen=True)
class Side:
    name: str
    bin: Path
    knobs: list[str]


@dataclass(frozen=True)
class Comparison:
    name: str
    arch: str
    before: Measurement
    after: Measurement

    @property
    def kernels(self) -> list[str]:
        return [name for name in self.before.kernels if name in self.after.kernels]

    @property
    def worse_kernels(self) -> list[str]:
        return [name for name in self.kernels if self.after.kernels[name].is_worse_than(self.before.kernels[name])]


@dataclass(frozen=True)
class Comparer:
    backend: Backend
    before: Side
    after: Side
    ir_arch: str
    ir_level: str

    def compare(self, job: Job) -> list[Comparison]:
        if job.fault:
            raise MeasureError(job.fault)
        if job.ir:
            comparisons = [self.compare_ir(job.name, job.ir)]
        else:
            comparisons = [
                Comparison(job.name, each.arch, *(self.compile(side, each, job) for side in (self.before, self.after)))
                for each in device_jobs(self.after.bin / "clang", job.command, job.folder)
            ]
        if not any(comparison.kernels for comparison in comparisons):
            raise MeasureError("it has no GPU code: it defines no kernel")
        return comparisons

    def compare_ir(self, name: str, ir: Path) -> Comparison:
        module = read_module(self.backend.stock_bin, ir)
        if not module.triple.startswith(("amdgcn", "nvptx")):
            raise MeasureError(f"it has no GPU code: its target is {module.triple or 'not set'}")
        if not (arch := self.ir_arch or module.arch):
            raise MeasureError("none of its kernels names a GPU; pass --arch")
        before, after = (
            optimise_and_measure(self.backend, side.bin / "opt", ir, arch, self.ir_level, side.knobs)
            for side in (self.before, self.after)
        )
        return Comparison(name, arch, before, after)

    def compile(self, side: Side, device_job: DeviceJob, job: Job) -> Measurement:
        with tempfile.TemporaryDirectory() as folder:
            bitcode = Path(folder, "device.bc")
            arguments = device_job.arguments if side.bin == self.after.bin else without_our_knobs(device_job.arguments)
            knobs = [word for knob in side.knobs for word in ("-mllvm", knob)]
            done = run([side.bin / "clang", *arguments, *knobs, "-emit-llvm-bc", "-o", bitcode], cwd=job.folder)
            return self.backend.measure(bitcode, device_job.arch, device_job.level).after(done.usage)
