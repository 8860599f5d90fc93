"""Check one batch in one configuration."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..gpu_measure.process import MeasureError
from .build import Build
from .generator.batch import write_sources
from .generator.program import Program
from .host import Host, Results
from .oracles import check_memory_effects, check_signatures
from .remarks import find_program


@dataclass(frozen=True)
class Fault:
    program: str
    message: str


@dataclass(frozen=True)
class Trial:
    build: Build
    host: Host
    programs: list[Program]
    expected: Results

    def compare(self, results: Results, when: str) -> Iterator[Fault]:
        for name in (program.name for program in self.programs):
            if (result := results[name]) != self.expected[name]:
                wrong = result if " " in result else f"gives {result}, not {self.expected[name]}"
                yield Fault(name, f"{when}{wrong}")

    def check(self) -> Iterator[Fault]:
        build, gpu = self.build, self.build.configuration.gpu
        optimised = [build.optimise(sources) for sources in build.code_objects()]
        modules = [self.host.merge(parts) for parts in optimised]

        text = modules[0].read_text()
        complaints = list(check_memory_effects(text))
        if gpu.is_old:
            complaints += check_signatures(text, build.unoptimised("whole").read_text())
        yield from (Fault(find_program(function), f"{function} {message}") for function, message in complaints)

        names = [program.name for program in self.programs]
        own, foreign = (self.host.compile(module, gpu.target) for module in modules)
        yield from self.compare(self.host.run([own, foreign], names), "")
        again = self.host.compile(self.host.optimise_again(modules[0]), gpu.target)
        yield from self.compare(self.host.run([again, foreign], names), "optimised again, ")

        for parts in optimised:
            for module in parts:
                build.assemble(module)

    def narrowed(self, programs: list[Program]) -> "Trial":
        folder = self.build.folder / f"{programs[0].name}-{programs[-1].name}"
        write_sources(programs, folder)
        return replace(self, build=replace(self.build, sources=folder, folder=folder), programs=programs)

    def blame(self, error: MeasureError) -> Fault:
        """Halve the batch for as long as a tool still fails."""
        middle = len(self.programs) // 2
        for half in (self.programs[:middle], self.programs[middle:]) if middle else ():
            trial = self.narrowed(half)
            try:
                list(trial.check())
            except MeasureError as narrower_error:
                return trial.blame(narrower_error)
        return Fault(" to ".join(dict.fromkeys([self.programs[0].name, self.programs[-1].name])), str(error))

    def find_faults(self) -> list[Fault]:
        """The first fault of each program, and the failure of a tool if there is one."""
        faults: dict[str, Fault] = {}
        try:
            for fault in self.check():
                faults.setdefault(fault.program, fault)
        except MeasureError as error:
            return [*faults.values(), self.blame(error)]
        return list(faults.values())
