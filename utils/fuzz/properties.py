"""What must hold for every call graph."""

import re
from dataclasses import dataclass
from pathlib import Path
from random import Random

from ..gpu_measure.process import Limits, run
from .generator import generate
from .program import ODD_FP_MODE, Function, to_ir

PIPELINES = [
    *("cgscc(inline)", "module-inline"),
    *(f"default<O{level}>" for level in "0123sz"),
    *("lto<O3>", "lto-pre-link<O2>", "thinlto<O2>"),
]
ALL_REMARKS = ["-pass-remarks=inline", "-pass-remarks-missed=inline", "-pass-remarks-analysis=inline"]
LIMITS = Limits(seconds=60, megabytes=4000)
DEFAULT_BUDGET, GROWTH_FACTOR = 100_000, 10
# Inlining a call also adds lifetime markers and branches, which the budget learns of only afterwards.
SLACK = 1.25


class ViolationError(Exception):
    pass


def require(holds: bool, complaint: str) -> None:
    if not holds:
        raise ViolationError(complaint)


def function_sizes(ir: str) -> dict[str, int]:
    bodies = re.findall(r"^define [^@]*@([\w.]+).*\n((?:.*\n)*?)^}", ir, re.M)
    return {name: len(re.findall(r"^  \S", body, re.M)) for name, body in bodies}


def without_metadata(ir: str) -> str:
    """Also drops the numbers that make names unique, which dropped instructions use up."""
    code = re.sub(r"^(?:[!;]|source_filename|    #dbg_).*\n|,? !\w[\w.]* !\d+| *;.*|^\n", "", ir, flags=re.M)
    return re.sub(r"!\d+", "!", code)


@dataclass
class Trial:
    opt: Path
    seed: int
    target: str
    folder: Path

    def optimise(self, ir: str, pipeline: str, flags: list[str]) -> tuple[str, str]:
        """Return the output, which opt has verified, and the remarks."""
        source, result = self.folder / "in.ll", self.folder / "out.ll"
        source.write_text(ir)
        done = run([self.opt, f"-passes={pipeline}", *flags, "-S", source, "-o", result], limits=LIMITS)
        return result.read_text(), done.output

    def check(self) -> None:
        functions, random = generate(self.seed), Random(self.seed)
        ir = to_ir(functions, self.target)
        budget = random.choice([200, 3000, DEFAULT_BUDGET])
        flags = []
        if budget != DEFAULT_BUDGET:
            threshold = random.choice([225, 5000, 2**31 - 1])
            flags = [f"-{self.target}-inline-growth-budget={budget}", f"-inline-threshold={threshold}"]
        # The two inliners alone for every graph, and the pipelines in turn.
        for pipeline in [*PIPELINES[:2], PIPELINES[2 + self.seed % len(PIPELINES[2:])]]:
            try:
                self.check_pipeline(functions, ir, f"{pipeline},globaldce", flags, budget)
            except ViolationError as error:
                raise ViolationError(f"{pipeline} {' '.join(flags)}: {error}") from None
        self.check_monotony(functions, random)

    def check_pipeline(self, functions: list[Function], ir: str, pipeline: str, flags: list[str], budget: int) -> None:
        quiet, _ = self.optimise(ir, pipeline, flags)
        loud, remarks = self.optimise(ir, pipeline, flags + ALL_REMARKS)
        require(quiet == loud, "a second run, with remarks, gave other code")
        described, _ = self.optimise(ir, f"debugify,{pipeline}", flags)
        require(without_metadata(quiet) == without_metadata(described), "debug info changed the code")

        for callee, caller in re.findall(r"'f(\d+)\S*' inlined into 'f(\d+)", remarks):
            inner, outer = functions[int(callee)], functions[int(caller)]
            if "alwaysinline" in inner.attributes:
                continue
            require("noinline" not in inner.attributes and inner.linkage != "weak", f"f{callee} was inlined")
            same_mode = (ODD_FP_MODE in inner.attributes) == (ODD_FP_MODE in outer.attributes)
            require(same_mode, f"f{callee} does not suit f{caller}")
        # The module inliner may copy a body before the alwaysinline calls in it, which no budget holds.
        if not (pipeline.startswith("module-inline") and "alwaysinline" in ir):
            self.check_growth(functions, function_sizes(ir), function_sizes(quiet), budget)

    @staticmethod
    def check_growth(functions: list[Function], before: dict[str, int], after: dict[str, int], budget: int) -> None:
        forced = {i: before[f"f{i}"] for i, each in enumerate(functions) if "alwaysinline" in each.attributes}
        limits = {"apply": float(budget)} | {
            f"f{i}": SLACK
            * (budget + GROWTH_FACTOR * (before[f"f{i}"] + sum(forced.get(c.callee, 0) for c in f.calls)))
            for i, f in enumerate(functions)
        }
        require(sum(after.values()) <= sum(limits.values()), f"the module grew to {sum(after.values())} instructions")
        # Where no function can disappear, no code moves, and the bound holds for each.
        if all(not function.linkage for function in functions[1:]):
            for name in after.keys() & limits.keys():
                require(after[name] <= limits[name], f"{name} grew to {after[name]} instructions")

    def check_monotony(self, functions: list[Function], random: Random) -> None:
        calls = [call for function in functions for call in function.calls if not call.indirect]
        if not calls:
            return
        ir = to_ir(functions, self.target, only=random.choice(calls))
        ours = [f"{self.target}-inline-{knob}" for knob in ("threshold-multiplier", "arg-alloca-cost")]
        for knob in ("inline-threshold", random.choice([*ours, "inlinehint-threshold"])):
            accepted = [
                " inlined into " in self.optimise(ir, PIPELINES[0], [f"-{knob}={value}", ALL_REMARKS[0]])[1]
                for value in (0, 30, 2000, 1_500_000, 200_000_000, 2**31 - 1)
            ]
            require(accepted == sorted(accepted), f"raising -{knob} gave {accepted}")
