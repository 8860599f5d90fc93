"""A call graph, and its text as LLVM IR."""

from dataclasses import dataclass, field
from itertools import count

TRIPLES = {"amdgpu": "amdgcn-amd-amdhsa", "nvptx": "nvptx64-nvidia-cuda"}
KERNEL_CONVENTIONS = {"amdgpu": "amdgpu_kernel", "nvptx": "ptx_kernel"}
ODD_FP_MODE = '"denormal-fp-math"="preserve-sign,preserve-sign"'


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


def body_lines(function: Function, target: str, only: Call | None) -> list[str]:
    numbers, value = count(), "%x"
    lines = ["entry:"]
    if function.local and target == "amdgpu":
        lines += [f"%slot = alloca {function.local}, addrspace(5)"]
        lines += ["%local = addrspacecast ptr addrspace(5) %slot to ptr"]
    elif function.local:
        lines += [f"%local = alloca {function.local}"]
    lines += ["store i32 %x, ptr %local"] * bool(function.local) + ["br label %loop", "loop:"] * function.loops
    for n in (next(numbers) for _ in range(function.steps)):
        lines += [f"%l{n} = load i32, ptr %p", f"%m{n} = mul i32 %l{n}, {value}", f"%v{n} = xor i32 %m{n}, {n + 1}"]
        value = f"%v{n}"
        lines += [f"store i32 {value}, ptr %p"]
    for n in (next(numbers) for _ in range(function.branches)):
        lines += [f"%c{n} = icmp eq i32 {value}, {n}", f"br i1 %c{n}, label %then{n}, label %join{n}", f"then{n}:"]
        lines += [f"store volatile i32 {n}, ptr @sink", f"br label %join{n}", f"join{n}:"]
    for call in function.calls:
        arguments = f"ptr {'%local' if call.passes_local and function.local else '%p'}, i32 {value}"
        attributes = "noinline" if only and call is not only else call.attributes
        if call.indirect:
            lines += [f"call void @apply(ptr @f{call.callee}, {arguments}) {attributes}"]
        else:
            lines += [f"call void @f{call.callee}({arguments}) {attributes}"]
    if function.local:
        lines += ["%kept = load i32, ptr %local", "store volatile i32 %kept, ptr @sink"]
    if function.loops:
        lines += ["%more = load volatile i1, ptr @sink", "br i1 %more, label %loop, label %done", "done:"]
    return [line if line.endswith(":") else f"  {line}" for line in [*lines, "ret void"]]


def to_ir(functions: list[Function], target: str, only: Call | None = None) -> str:
    """With `only`, every other call is marked noinline."""
    lines = [f'target triple = "{TRIPLES[target]}"', "@sink = external global i32"]
    for index, function in enumerate(functions):
        lead = function.linkage if index else KERNEL_CONVENTIONS[target]
        lines += [f"$f{index} = comdat any"] * ("comdat" in function.attributes)
        lines += [f"define {lead} void @f{index}(ptr %p, i32 %x) {function.attributes} {{"]
        lines += [*body_lines(function, target, only), "}"]
    lines += ["define internal void @apply(ptr %f, ptr %p, i32 %x) {", "  store volatile i32 %x, ptr @sink"]
    return "\n".join([*lines, "  call void %f(ptr %p, i32 %x)", "  ret void", "}", ""])
