"""Run a command into a temporary folder, and read what comes out."""

from __future__ import annotations

import tempfile
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ..figures import Measurement
from ..module import GPU_TRIPLES
from ..process import Limits, MeasureError, run
from ..reader import Reader
from .command import Command
from .outputs import without_outputs
from .plan import Compile, Plan, read_plan
from .toolchain import Toolchain

COMPILED_SUFFIXES = (".o", ".a", ".obj")


@dataclass(frozen=True)
class Builder:
    command: Command
    ours: Toolchain
    reader: Reader
    limits: Limits | None = None

    @cached_property
    def arguments(self) -> list[str]:
        if self.command.compiler.startswith("nvcc"):
            raise MeasureError("this is a command for nvcc; configure the project with clang as its CUDA compiler")
        toolkit = [f"--cuda-path={self.reader.cuda_path}"] if self.reader.cuda_path else []
        # What is added here need not apply to every command, which -Werror must not mind.
        return ["-Qunused-arguments", *toolkit, *without_outputs(self.command.arguments)]

    @cached_property
    def plan(self) -> Plan:
        return read_plan(self.ours.bin / self.command.driver, self.command, self.arguments)

    @property
    def reader_for_command(self) -> Reader:
        named = [word.partition("=")[2] for word in self.arguments if word.startswith("--cuda-path=")]
        return replace(self.reader, cuda_path=self.command.folder / named[-1]) if named else self.reader

    @property
    def links(self) -> bool:
        return not (self.plan.is_device_only or {"-c", "--compile", "--precompile"} & set(self.arguments))

    @property
    def may_give_gpu_code(self) -> bool:
        return self.links or any("-emit-pch" not in each.arguments for each in self.plan.gpu_compiles)

    @property
    def notes(self) -> list[str]:
        notes = []
        if not all(each.is_optimised for each in self.plan.gpu_compiles):
            notes.append("this is an -O0 build, where only always_inline functions are inlined; add -O2 or -O3")
        if self.links and any(word.endswith(COMPILED_SUFFIXES) and word[0] != "-" for word in self.arguments):
            notes.append("both sides link the same objects, so their compiles are not compared; for that, use --built")
        return notes

    def output_flags(self, job: Compile) -> list[str]:
        if self.plan.triple.startswith("nvptx") and "-c" not in self.command.arguments:
            # There, -c would give relocatable code, where PTX can be assembled as a whole program.
            return ["-S"]
        if "clang-linker-wrapper" in self.plan.tools or "-fcuda-is-device" not in job.arguments:
            return []
        # The host's half of a compile changes no device code.
        if job.value_of("-triple").startswith("nvptx"):
            return ["--offload-device-only", "--no-offload-arch=all", f"--offload-arch={job.value_of('-target-cpu')}"]
        return ["--offload-device-only", "--gpu-bundle-output"]

    def runs(self) -> list[list[str]]:
        """The driver takes -o only where it has one output."""
        if self.links:
            return [self.arguments]
        sources = {job.source for job in self.plan.compiles}
        return [
            [word for word in self.arguments if word == source or word not in sources] + flags
            for source, *flags in dict.fromkeys((job.source, *self.output_flags(job)) for job in self.plan.gpu_compiles)
        ]

    def knob_flags(self, knob: str) -> list[str]:
        if self.links and self.plan.triple.startswith(GPU_TRIPLES):
            return ["-mllvm", knob, "-Xlinker", "-mllvm", "-Xlinker", knob]
        if "clang-linker-wrapper" in self.plan.tools:
            return ["-mllvm", knob, "-Xoffload-linker", f"-mllvm={knob}"]
        return ["-mllvm", knob]

    def measure(self, toolchain: Toolchain) -> dict[str, Measurement]:
        """Return the figures by GPU. Each GPU is charged the time of every run that built for it."""
        found: dict[str, Measurement] = {}
        # Debian's clang has no device runtime of its own.
        runtimes = [f"--config={each}" for each in self.plan.openmp_configs if toolchain.bin != self.ours.bin]
        for arguments in self.runs():
            with tempfile.TemporaryDirectory() as folder:
                output = Path(folder, "output")
                done = run(
                    [
                        toolchain.bin / self.command.driver,
                        *runtimes,
                        *toolchain.without_knobs_of(self.ours, arguments),
                        *(word for knob in toolchain.knobs for word in self.knob_flags(knob)),
                        *("-Xcuda-ptxas", "-v", "-fno-color-diagnostics", f"-fmodules-cache-path={folder}"),
                        *("-o", output),
                    ],
                    cwd=self.command.folder,
                    env=self.command.environment | {"TMPDIR": folder},
                    limits=self.limits,
                )
                built = self.reader_for_command.read(output, done.output) if output.exists() else {}
            for arch, measurement in built.items():
                found[arch] = found.get(arch, Measurement()) + measurement.after(done.usage)
        return found
