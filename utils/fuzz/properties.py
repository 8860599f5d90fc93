"""What must hold for every call graph."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

from ..gpu_measure.process import Limits, MeasureError, run
from .generator import generate, generate_stranger
from .program import ODD_FP_MODE, Function, define, find_callers_of_cycles, to_ir, to_module

PIPELINES = [
    *("cgscc(inline)", "module-inline"),
    *(f"default<O{level}>" for level in "0123sz"),
    *("lto<O3>", "lto-pre-link<O2>", "thinlto<O2>"),
]
ALL_REMARKS = ["-pass-remarks=inline|gpu-specialize", "-pass-remarks-missed=inline", "-pass-remarks-analysis=inline"]
LIMITS = Limits(seconds=60, megabytes=4000)
# Stock has no budget, and on some of these graphs it never finishes.
STOCK_LIMITS = Limits(seconds=2, megabytes=4000)
DEFAULT_BUDGET, GROWTH_FACTOR = 100_000, 10
# Inlining a call also adds lifetime markers and branches, which the budget learns of only afterwards.
SLACK = 1.25
STRANGER = "g"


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


def find_decisions(ir: str, remarks: str) -> Counter[tuple[str, str, str]]:
    """How often each function inlined each other, and how often it still calls it. Versions count as one."""
    decisions = Counter(
        (caller, "inlined", callee) for callee, caller in re.findall(r"'(\w+)\S*' inlined into '(\w+)", remarks)
    )
    for caller, body in re.findall(r"^define [^@]*@(\w+).*\n((?:.*\n)*?)^}", ir, re.M):
        decisions.update((caller, "calls", callee) for callee in re.findall(r"call [^@\n]*@(?!llvm)(\w+)", body))
    return Counter({key: count for key, count in decisions.items() if not key[0].startswith(STRANGER)})


def find_local_owners(ir: str) -> set[str]:
    return set(re.findall(r"%of_(f\d+)_\S* = alloca", ir))


def has_price(owner: str, remarks: str) -> bool:
    """Whether a call was refused at a price in the function that has the local, or in one that inlined that."""
    holders = {owner}
    for callee, caller in re.findall(r"'(\w+)\S*' inlined into '(\w+)", remarks):
        if callee in holders:
            holders.add(caller)
    priced = re.findall(r"not inlined into '(\w+).*; its \d+ bytes of locals are worth \d+ copied instr", remarks)
    return not holders.isdisjoint(priced)


@dataclass
class Trial:
    opt: Path
    stock_opt: Path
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
        self.check_locals(ir)

    def check_pipeline(self, functions: list[Function], ir: str, pipeline: str, flags: list[str], budget: int) -> None:
        quiet, _ = self.optimise(ir, pipeline, flags)
        loud, remarks = self.optimise(ir, pipeline, flags + ALL_REMARKS)
        require(quiet == loud, "a second run, with remarks, gave other code")
        described, _ = self.optimise(ir, f"debugify,{pipeline}", flags)
        require(without_metadata(quiet) == without_metadata(described), "debug info changed the code")

        # The module inliner takes calls from one heap, where any other call can change how a tie is broken.
        if not pipeline.startswith("module-inline"):
            self.check_independence(functions, pipeline, flags, find_decisions(loud, remarks))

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

    def check_independence(
        self, functions: list[Function], pipeline: str, flags: list[str], expected: Counter[tuple[str, str, str]]
    ) -> None:
        def compare(change: str, definitions: list[str], exempt: set[str]) -> None:
            ir, remarks = self.optimise(to_module(definitions, self.target), pipeline, [*flags, ALL_REMARKS[0]])
            found = find_decisions(ir, remarks)
            for key in sorted(expected.keys() | found.keys()):
                complaint = f"with {change}, {' '.join(key)} {found[key]} times and not {expected[key]}"
                require(found[key] == expected[key] or key[0] in exempt, complaint)

        own = define(functions, self.target)
        stranger = define(generate_stranger(self.seed + 1), self.target, prefix=STRANGER)
        compare("another kernel", stranger + own, set())
        # LLVM enters a cycle where the module's order takes it, and the bodies that its callers see follow from that.
        compare("the functions shuffled", Random(self.seed).sample(own, len(own)), find_callers_of_cycles(functions))

    def check_locals(self, ir: str) -> None:
        # Stock would drop these bodies, which frees nothing, and it aborts on a scalable local.
        ir = ir.replace("available_externally", "linkonce_odr").replace("vscale x ", "")
        ours, remarks = self.optimise(ir, "default<O3>", ALL_REMARKS[:2])
        unexplained = {owner for owner in find_local_owners(ours) if not has_price(owner, remarks)}
        if not unexplained:
            return
        try:
            theirs = run([self.stock_opt, "-O3", "-S", self.folder / "in.ll"], limits=STOCK_LIMITS).output
        except MeasureError as error:
            if "ran out of time" in str(error):
                return
            raise
        lost = sorted(unexplained - find_local_owners(theirs))
        require(not lost, f"stock frees the locals of {', '.join(lost)}, and no remark gives their price")

    @staticmethod
    def check_growth(functions: list[Function], before: dict[str, int], after: dict[str, int], budget: int) -> None:
        forced = {i: before[f"f{i}"] for i, each in enumerate(functions) if "alwaysinline" in each.attributes}
        limits = {"apply": SLACK * (budget + GROWTH_FACTOR * before["apply"])} | {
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
