"""Ask clang's driver what a command would do."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..module import GPU_TRIPLES
from ..process import MeasureError, run
from .command import Command


@dataclass(frozen=True)
class Compile:
    """One run of clang -cc1."""

    arguments: list[str]

    def value_of(self, option: str) -> str:
        return self.arguments[self.arguments.index(option) + 1] if option in self.arguments else ""

    @property
    def is_for_gpu(self) -> bool:
        return self.value_of("-triple").startswith(GPU_TRIPLES)

    @property
    def source(self) -> str:
        return self.arguments[len(self.arguments) - self.arguments[::-1].index("-x") + 1]

    @property
    def is_optimised(self) -> bool:
        default = "-O2" if self.value_of("-x") in ("cl", "clcpp") else "-O0"
        return [default, *(word for word in self.arguments if re.fullmatch(r"-O([0-4szg]|fast)?", word))][-1] != "-O0"


@dataclass(frozen=True)
class Plan:
    triple: str
    compiles: list[Compile]
    tools: list[str]
    openmp_configs: list[Path]  # The files beside clang that lead it to OpenMP's runtimes.

    @property
    def gpu_compiles(self) -> list[Compile]:
        return [each for each in self.compiles if each.is_for_gpu]

    @property
    def is_device_only(self) -> bool:
        return self.compiles == self.gpu_compiles != [] and not self.triple.startswith(GPU_TRIPLES)


def read_plan(clang: Path, command: Command, arguments: list[str]) -> Plan:
    listing = run([clang, "-###", *arguments], cwd=command.folder, env=command.environment).output
    jobs = [
        [re.sub(r"\\(.)", r"\1", word) for word in re.findall(r'"((?:[^"\\]|\\.)*)"', line)]
        for line in re.findall(r'^ ".*', listing, re.M)
    ]
    if not jobs:
        raise MeasureError("the command has no input files")
    uses_openmp = any({"-fopenmp", "-lomptarget"} & set(job) for job in jobs)
    configs = map(Path, re.findall(r"^Configuration file: (.*)", listing, re.M))
    return Plan(
        triple="".join(re.findall(r"^Target: (.*)", listing, re.M)),
        compiles=[Compile(job) for job in jobs if job[1:2] == ["-cc1"]],
        tools=[Path(job[0]).name for job in jobs],
        openmp_configs=[each for each in configs if uses_openmp and each.parent == clang.resolve().parent],
    )
