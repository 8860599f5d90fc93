"""usage: agree.py JSON SIDE (assembly | ptxas | nvlink | nvdisasm) FILE

Holds one side of gpu-inline-compare's JSON against what another tool says of the same code.
"""

import json
import re
import sys
from pathlib import Path

Figures = dict[str, dict[str, int]]
ASSEMBLY_LABELS = {
    "scratch": "; ScratchSize:",
    "registers": "; (?:Total)?NumVgprs:",
    "shared": "; LDSByteSize:",
    "occupancy": "; Occupancy:",
    "dynamic_stack": r"\.amdhsa_uses_dynamic_stack",
}


def number(pattern: str, text: str) -> int:
    return max(map(int, re.findall(pattern, text)), default=0)


def reached(kernel: str, callees: dict[str, list[str]]) -> set[str]:
    found = {kernel}
    while (more := found.union(*(callees.get(each, []) for each in found))) != found:
        found = more
    return found


def from_assembly(text: str) -> Figures:
    """The comments that the AMDGPU back end writes after each function."""
    bodies = {part.split()[0]: part for part in text.split("; -- Begin function ")[1:]}
    callees = {name: re.findall(r"(\w+)@(?:gotpc)?rel(?:32@lo|64)", body) for name, body in bodies.items()}
    figures = {}
    for name, body in bodies.items():
        if "; Kernel info:" not in body:
            continue
        # Where a call is indirect or recursive, some are expressions.
        figures[name] = {
            figure: max(map(int, values))
            for figure, label in ASSEMBLY_LABELS.items()
            if (values := re.findall(rf"{label} (\d+)\b", body))
        }
        if not re.search(r"s_swap_?pc", body) or callees[name]:
            code = "".join(bodies.get(each, "") for each in reached(name, callees))
            figures[name]["calls"] = len(re.findall(r"s_swap_?pc|s_set_?pc_\w+ (?!s\[30:31\])", code))
        if not figures[name].get("calls", 1):
            figures[name]["code"] = number(r"; codeLenInByte = (\d+)", body)
    return figures


def from_ptxas(text: str) -> Figures:
    figures = {}
    for entry in text.split("Compiling entry function '")[1:]:
        own = entry.partition("Compile time")[0]
        figures[entry.partition("'")[0]] = {
            "scratch": number(r"(\d+) bytes (?:stack frame|cumulative stack)", own),
            "registers": number(r"Used (\d+) registers", own),
            "shared": number(r"(\d+) bytes smem", own),
            "spills": number(r"(\d+) bytes spill stores", own),
        }
        # It gives a recursive function's frame a line of its own.
        if entry.startswith("recursive'"):
            figures["recursive"]["scratch"] = number(r"(\d+) bytes stack frame", entry)
    return figures


def from_nvlink(text: str) -> Figures:
    pattern = r"properties for '(.*)':.*\n.*used (\d+) registers.* (\d+) stack, (\d+) bytes smem"
    return {
        name: {"registers": int(registers), "shared": int(shared)}
        | ({"dynamic_stack": 1} if f"'{name}' cannot be statically" in text else {"scratch": int(stack)})
        for name, registers, stack, shared in re.findall(pattern, text)
    }


def from_nvdisasm(text: str) -> Figures:
    """Leaves out the kernels that reach an indirect call."""
    bodies = dict(re.findall(r"^([\w$]+):\n((?:(?![\w$]+:\n).*\n)*)", text, re.M))
    callees = {name: re.findall(r"CALL\S* (?:`\(([\w$]+)\)|(?=R))", body) for name, body in bodies.items()}
    figures = {}
    for name in re.findall(r'\.other\s+(\S+),@"STO_CUDA_ENTRY', text):
        sites = [callee for each in reached(name, callees) for callee in callees.get(each, [])]
        if all(sites):
            figures[name] = {"calls": sum("__cuda_" not in callee for callee in sites)}
    return figures


def main() -> None:
    results, side, tool, path = sys.argv[1:]
    (result,) = json.loads(Path(results).read_text())["results"]
    kernels = result[side]["kernels"]
    read = {"assembly": from_assembly, "ptxas": from_ptxas, "nvlink": from_nvlink, "nvdisasm": from_nvdisasm}[tool]
    expected = read(Path(path).read_text())
    for name, figures in expected.items():
        if figures != (ours := {key: kernels[name][key] for key in figures}):
            sys.exit(f"{name}: {tool} says {figures}, and we say {ours}")
    print(f"{len(expected)} of {len(kernels)} kernels agree")


main()
