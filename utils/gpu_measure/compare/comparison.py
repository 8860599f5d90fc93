"""Measure one job on both sides."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..driver.builder import Builder
from ..driver.command import Command, parse_command
from ..driver.toolchain import Toolchain
from ..figures import Measurement, is_nvptx
from ..module import GPU_TRIPLES, read_module
from ..pairing import named_as_in
from ..process import MeasureError
from ..reader import Reader
from .inputs import Job


class NoKernelError(MeasureError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"it has no GPU code: {reason}")


@dataclass(frozen=True)
class Comparison:
    name: str
    arch: str
    before: Measurement
    after: Measurement
    notes: list[str]

    @property
    def kernels(self) -> list[str]:
        return [name for name in self.before.kernels if name in self.after.kernels]

    @property
    def worse_kernels(self) -> list[str]:
        return [name for name in self.kernels if self.after.kernels[name].is_worse_than(self.before.kernels[name])]


def pair_up(
    name: str, before: dict[str, Measurement], after: dict[str, Measurement], notes: list[str]
) -> list[Comparison]:
    targets = [sorted(arch for arch, each in side.items() if each.kernels) for side in (before, after)]
    if not any(targets):
        raise NoKernelError("it defines no kernel")
    if targets[0] != targets[1]:
        first, second = (", ".join(side) or "no GPU" for side in targets)
        raise MeasureError(f"the first build has kernels for {first}, and the second for {second}")
    comparisons = []
    for arch in targets[0]:
        old, new = before[arch], named_as_in(before[arch], after[arch])
        if old.kernels.keys().isdisjoint(new.kernels):
            raise MeasureError(f"the two builds have no kernel in common for {arch}")
        alone = [f"only one side has {each}" for each in sorted(old.kernels.keys() ^ new.kernels.keys())]
        comparisons.append(Comparison(name, arch, old, new, notes + alone))
    return comparisons


@dataclass(frozen=True)
class Comparer:
    reader: Reader
    before: Toolchain
    after: Toolchain
    ir_arch: str
    ir_level: str

    def compare(self, job: Job, on_step: Callable[[str], None]) -> list[Comparison]:
        if job.fault:
            raise MeasureError(job.fault)
        if job.built:
            before, after = map(self.reader.read, job.built)
            return pair_up(job.name, before, after, [])
        command, notes = self.ir_command(job.ir) if job.ir else (parse_command(job.command, job.folder), [])
        builder = Builder(command, self.after, self.reader)
        if (job.may_be_host_file and not command.may_use_gpu) or not builder.may_give_gpu_code:
            raise NoKernelError("the command compiles for neither amdgcn nor nvptx")
        on_step(self.before.name)
        before = builder.measure(self.before)
        if job.in_database and not any(each.kernels for each in before.values()):
            raise NoKernelError("it defines no kernel")
        on_step(self.after.name)
        return pair_up(job.name, before, builder.measure(self.after), notes + builder.notes)

    def ir_command(self, ir: Path) -> tuple[Command, list[str]]:
        module = read_module(self.reader.stock_bin, ir.absolute())
        if not module.triple.startswith(GPU_TRIPLES):
            raise NoKernelError(f"its target is {module.triple or 'not set'}")
        if not (arch := self.ir_arch or module.arch):
            raise MeasureError("none of its kernels names a GPU; pass --arch")
        if is_nvptx(arch) != module.triple.startswith("nvptx"):
            raise MeasureError(f"its target is {module.triple}, which {arch} is not")
        target = [f"--target={module.triple}", f"-march={arch}" if is_nvptx(arch) else f"-mcpu={arch}"]
        target += [f"--cuda-feature={feature}" for feature in module.ptx_features]
        arguments = [*target, f"-O{self.ir_level}", "-nogpulib", "-S", "-xir", str(ir.absolute())]
        notes = ["its kernels are optnone, as from an -O0 build, so little is inlined"] * module.has_optnone_kernel
        return Command("clang", arguments), notes
