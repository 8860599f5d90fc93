"""A call graph, and its text as LLVM IR."""

from dataclasses import dataclass, field
from itertools import count

TRIPLES = {"amdgpu": "amdgcn-amd-amdhsa", "nvptx": "nvptx64-nvidia-cuda"}
KERNEL_CONVENTIONS = {"amdgpu": "amdgpu_kernel", "nvptx": "ptx_kernel"}
ODD_FP_MODE = '"denormal-fp-math"="preserve-sign,preserve-sign"'
APPLY = """\
define internal void @apply(ptr %f, ptr %p, i32 %x) {
  store volatile i32 %x, ptr @sink
  call void %f(ptr %p, i32 %x)
  ret void
}
"""


@dataclass(eq=False)
class Call:
    callee: int
    passes_local: bool = False
    indirect: bool = False
    attributes: str = ""


@dataclass
class Function:
    """Each takes a pointer and an integer. The first of a program is its kernel."""

    calls: list[Call] = field(default_factory=list)
    steps: int = 1  # None, with one call and no local, makes a wrapper.
    branches: int = 0
    loops: bool = False
    local: str = ""  # The operands of its alloca.
    linkage: str = "internal"
    attributes: str = ""


def body_lines(function: Function, name: str, target: str, only: Call | None) -> list[str]:
    """The local is named after its function, so that it can be told wherever inlining takes it."""
    numbers, value, prefix = count(), "%x", name[0]
    local = "%local" if target == "amdgpu" else f"%of_{name}_"
    lines = ["entry:"]
    if function.local and target == "amdgpu":
        lines += [f"%of_{name}_ = alloca {function.local}, addrspace(5)"]
        lines += [f"{local} = addrspacecast ptr addrspace(5) %of_{name}_ to ptr"]
    elif function.local:
        lines += [f"{local} = alloca {function.local}"]
    lines += [f"store i32 %x, ptr {local}"] * bool(function.local) + ["br label %loop", "loop:"] * function.loops
    for n in (next(numbers) for _ in range(function.steps)):
        lines += [f"%l{n} = load i32, ptr %p", f"%m{n} = mul i32 %l{n}, {value}", f"%v{n} = xor i32 %m{n}, {n + 1}"]
        value = f"%v{n}"
        lines += [f"store i32 {value}, ptr %p"]
    for n in (next(numbers) for _ in range(function.branches)):
        lines += [f"%c{n} = icmp eq i32 {value}, {n}", f"br i1 %c{n}, label %then{n}, label %join{n}", f"then{n}:"]
        lines += [f"store volatile i32 {n}, ptr @sink", f"br label %join{n}", f"join{n}:"]
    for call in function.calls:
        arguments = f"ptr {local if call.passes_local and function.local else '%p'}, i32 {value}"
        attributes = "noinline" if only and call is not only else call.attributes
        if call.indirect:
            lines += [f"call void @apply(ptr @{prefix}{call.callee}, {arguments}) {attributes}"]
        else:
            lines += [f"call void @{prefix}{call.callee}({arguments}) {attributes}"]
    if function.local:
        lines += [f"%kept = load i32, ptr {local}", "store volatile i32 %kept, ptr @sink"]
    if function.loops:
        lines += ["%more = load volatile i1, ptr @sink", "br i1 %more, label %loop, label %done", "done:"]
    return [line if line.endswith(":") else f"  {line}" for line in [*lines, "ret void"]]


def define(functions: list[Function], target: str, only: Call | None = None, prefix: str = "f") -> list[str]:
    """The text of each function. With `only`, every other call is marked noinline."""
    definitions = []
    for index, function in enumerate(functions):
        name, lead = f"{prefix}{index}", function.linkage if index else KERNEL_CONVENTIONS[target]
        lines = [f"${name} = comdat any"] * ("comdat" in function.attributes)
        lines += [f"define {lead} void @{name}(ptr %p, i32 %x) {function.attributes} {{"]
        definitions.append("\n".join([*lines, *body_lines(function, name, target, only), "}"]))
    return definitions


def to_module(definitions: list[str], target: str) -> str:
    return "\n".join([f'target triple = "{TRIPLES[target]}"', "@sink = external global i32", *definitions, APPLY])


def to_ir(functions: list[Function], target: str, only: Call | None = None) -> str:
    return to_module(define(functions, target, only), target)


def find_callers_of_cycles(functions: list[Function]) -> set[str]:
    """The functions that are in a cycle of calls, or that lead to one."""
    callees = {f"f{i}": {"apply" if c.indirect else f"f{c.callee}" for c in f.calls} for i, f in enumerate(functions)}
    callees["apply"] = {f"f{call.callee}" for function in functions for call in function.calls if call.indirect}
    remaining = set(callees)
    while leaves := {name for name in remaining if remaining.isdisjoint(callees[name])}:
        remaining -= leaves
    return remaining
