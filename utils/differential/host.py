"""Run a batch on the host: from its source, or from the IR that a GPU pipeline left."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..gpu_measure.process import MeasureError, run
from .configuration import Target
from .generator.program import OPAQUE
from .retarget import retarget
from .toolchain import RUNTIME, SOURCE_FLAGS, Toolchain

# Callers first draw their conclusions from the attributes, and then meet what their callees really do.
SIMPLIFY = "function(sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,dse,simplifycfg)"
OPTIMISE_AGAIN = f"{SIMPLIFY},cgscc(inline,{SIMPLIFY}),globaldce,instnamer"

# What the runner prints for each program.
Results = dict[str, str]


@dataclass(frozen=True)
class Host:
    tools: Toolchain
    runner: Path

    @classmethod
    def build(cls, tools: Toolchain, folder: Path) -> "Host":
        tools.stock("clang++", *SOURCE_FLAGS, "-O1", "-c", RUNTIME / "host.cpp", "-o", folder / "host.o")
        return cls(tools, folder / "host.o")

    def run(self, objects: list[Path], programs: list[str]) -> Results:
        executable = objects[0].with_suffix(".exe")
        self.tools.stock("clang++", "-fuse-ld=lld", "-no-pie", "-rdynamic", self.runner, *objects, "-o", executable)
        return dict(re.findall(r"^(\w+) (.*)", run([executable, *programs]).output, re.M))

    def run_reference(self, sources: Path, programs: list[str]) -> Results:
        reference = sources / "reference.o"
        self.tools.stock("clang++", "-xc++", *SOURCE_FLAGS, "-O0", "-c", sources / "everything.cu", "-o", reference)
        return self.run([reference], programs)

    def merge(self, modules: list[Path]) -> Path:
        """One module for a code object, with named values, that shows other objects nothing but its kernels."""
        merged = modules[0].with_name(modules[0].name.partition(".")[0] + ".merged.ll")
        complaints = ""
        if len(modules) > 1:
            complaints += self.tools.stock("llvm-link", *modules, "-o", merged)
            modules = [merged]
        passes = ["-strip-debug", "-passes=internalize,instnamer", "-internalize-public-api-list=program*"]
        complaints += self.tools.stock("opt", *passes, "-S", modules[0], "-o", merged)
        # Invalid debug info earns only a warning.
        if complaints:
            raise MeasureError(f"the verifier says: {complaints.splitlines()[0]}")
        return merged

    def optimise_again(self, module: Path) -> Path:
        """Stock passes, now free to inline, turn false attributes and spreading poison into wrong results."""
        text = re.sub(r"^(attributes .*) noinline\b", r"\1", module.read_text(), flags=re.M)
        # Stock's lowering of shared memory, which ends AMDGPU's LTO, puts false scopes on all that uses its pointers.
        if re.search(r"^@llvm\.amdgcn\..*\.lds = ", text, re.M):
            text = re.sub(r", !(alias\.scope|noalias) !\d+", "", text)
        output = module.with_suffix(".again.ll")
        output.write_text(re.sub(rf"^(define [^@]*@\w*{OPAQUE}.*) (#\d+)", r"\1 noinline \2", text, flags=re.M))
        self.tools.stock("opt", f"-passes={OPTIMISE_AGAIN}", "-S", output, "-o", output)
        return output

    def compile(self, module: Path, target: Target) -> Path:
        retargeted, output = module.with_suffix(".host.ll"), module.with_suffix(".host.o")
        retargeted.write_text(retarget(module.read_text(), target))
        self.tools.stock("llc", "-O0", "-filetype=obj", "-relocation-model=pic", retargeted, "-o", output)
        return output
