"""One run of the test, over many seeds."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from ..gpu_measure.process import MeasureError
from .build import Build
from .configuration import Configuration, Mode, Target, choose_configurations
from .generator.batch import generate, write_sources
from .generator.program import Program
from .host import Host, Results
from .remarks import find_rewrites
from .trial import Trial


@dataclass(frozen=True)
class Batch:
    seed: int
    programs: list[Program]
    folder: Path
    expected: Results


@dataclass(frozen=True)
class Outcome:
    programs: int
    builds: int
    faults: list[str]
    # Pairs of a rewrite and a program that it touched.
    rewrites: set[tuple[str, str]]


@dataclass(frozen=True)
class Campaign:
    host: Host
    folder: Path
    keeps_files: bool
    remark_passes: list[str]
    only_program: str | None
    only_target: Target | None
    only_mode: Mode | None

    def prepare(self, seed: int) -> Batch:
        programs = [program for program in generate(seed) if self.only_program in (None, program.name)]
        if not programs:
            raise MeasureError(f"seed {seed} has no {self.only_program}")
        folder = self.folder / f"seed{seed}"
        shutil.rmtree(folder, ignore_errors=True)
        write_sources(programs, folder)
        try:
            expected = self.host.run_reference(folder, [program.name for program in programs])
        except MeasureError as error:
            raise MeasureError(f"seed {seed}, the reference: {error}") from error
        for name, result in expected.items():
            if not re.fullmatch(r"[0-9a-f]{8}", result):
                raise MeasureError(f"seed {seed}, the reference: {name} {result}")
        return Batch(seed, programs, folder, expected)

    def configurations(self, seed: int) -> list[Configuration]:
        return [
            each
            for each in choose_configurations(seed)
            if self.only_target in (None, each.gpu.target) and self.only_mode in (None, each.mode)
        ]

    def build(self, batch: Batch, configuration: Configuration) -> Build:
        folder = batch.folder / f"{configuration.gpu.target}-{configuration.mode}"
        return Build(self.host.tools, configuration, batch.folder, folder, f"^({'|'.join(self.remark_passes)})$")

    def test(self, seed: int) -> Outcome:
        batch, configurations = self.prepare(seed), self.configurations(seed)
        faults, rewrites = [], set()
        for configuration in configurations:
            trial = Trial(self.build(batch, configuration), self.host, batch.programs, batch.expected)
            faults += [f"seed {seed}, {configuration}, {each.program}: {each.message}" for each in trial.find_faults()]
            rewrites |= set(find_rewrites(trial.build.folder))
        if not self.keeps_files:
            shutil.rmtree(batch.folder)
        return Outcome(len(batch.programs), len(configurations), faults, rewrites)
