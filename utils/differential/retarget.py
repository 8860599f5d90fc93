"""Turn GPU IR into host IR that also checks, as it runs, what it assumes of the GPU.

All address spaces become one. The checks and the GPU's intrinsics are calls into runtime/host.cpp.
"""

import re
from collections.abc import Iterator
from enum import IntFlag

from .configuration import Target
from .ir import (
    DEFINITION,
    NAME,
    Function,
    Operand,
    find_accesses,
    parse_attribute_groups,
    parse_function,
    parse_operand,
    split,
)


class Region(IntFlag):
    GLOBAL = 1
    SHARED = 2
    CONSTANT = 4
    PRIVATE = 8
    ARGUMENT = 16


AMD_GLOBAL = Region.GLOBAL | Region.CONSTANT | Region.ARGUMENT
REGIONS = {
    Target.AMDGCN: {1: AMD_GLOBAL, 3: Region.SHARED, 4: AMD_GLOBAL, 5: Region.PRIVATE},
    Target.NVPTX: {1: Region.GLOBAL, 3: Region.SHARED, 4: Region.CONSTANT, 5: Region.PRIVATE},
}
DECLARATIONS = """
declare void @enter_function(ptr, i32, ptr)
declare void @leave_function()
declare void @pass_latch(i32)
declare void @check_region(ptr, i32)
declare void @check_uniform(i32)
declare void @copy_parameters(ptr, ptr)
declare ptr @llvm.returnaddress(i32)
@uniform_value = external global [32 x i64], align 64
"""
SUBSTITUTIONS = [
    (r"^target .*", ""),
    (rf"^(@{NAME} = [\w ]*addrspace\(3\) .*?)(, align)", r'\1, section "shared"\2'),
    (
        rf"^(@{NAME} = [\w ]*addrspace\(4\) [\w ]*?)(?:global|constant)( .*?)(, align)",
        r'\1constant\2, section "constant"\3',
    ),
    (r"^\$.* = comdat .*|,? comdat(\(.*?\))?|, !absolute_symbol !\d+", ""),
    (r",? addrspace\(\d+\)", ""),
    (r"\baddrspacecast\b", "bitcast"),
    (r" (amdgpu_kernel|ptx_kernel|amdgpu_gfx|inreg)\b", ""),
    (r' "target-(cpu|features)"="[^"]*"', ""),
    (r" byref\([^()]*\)", ""),
    (r"@llvm\.(?:amdgcn\.workitem\.id|nvvm\.read\.ptx\.sreg\.tid)\.", "@work_item_"),
    (r"@llvm\.nvvm\.isspacep\.local", "@is_private"),
    (r"@llvm\.(?:amdgcn\.is|nvvm\.isspacep)\.", "@is_"),
    (r"^declare .*@llvm\.amdgcn\.readfirstlane.*|^.*call void @llvm\.donothing.*", ""),
    # Any other intrinsic of the GPU's becomes an undefined symbol.
    (r"@llvm\.(amdgcn|nvvm)\.", r"@unsupported.\1."),
    # Left as it is, poison could happen to be a register that holds the right value.
    (r"(?<= )(poison|undef)\b", "zeroinitializer"),
]


def check_uniform(operand: Operand, site: int) -> list[str]:
    return [f"store {operand.type} {operand.value}, ptr @uniform_value", f"call void @check_uniform(i32 {site})"]


def narrow_pointer_in_memory(instruction: str, line: int) -> list[str]:
    """AMDGPU's shared and private pointers take four bytes, which their host addresses fit in."""
    if load := re.match(rf"\s*(%{NAME}) = load (volatile )?ptr addrspace\([35]\), (.*?, align \d+)", instruction):
        return [
            f"%narrow.{line} = load {load[2] or ''}i32, {load[3]}",
            f"{load[1]} = inttoptr i32 %narrow.{line} to ptr",
        ]
    if store := re.match(r"\s*store (volatile )?(ptr addrspace\([35]\) .*)", instruction):
        value, *rest = split(store[2], ",")
        return [
            f"%narrow.{line} = ptrtoint {value} to i32",
            f"store {store[1] or ''}i32 %narrow.{line}, {', '.join(rest)}",
        ]
    return [instruction]


def convert_body(function: Function, target: Target) -> Iterator[str]:
    labels = set()
    for line, instruction in enumerate(function.body):
        if label := re.match(rf"({NAME}):", instruction):
            labels.add(label[1])
        # Every loop has a branch to an earlier block. The calls go ahead of a switch, whose cases follow it.
        elif re.match(r"\s*switch ", instruction) or (
            re.match(r"\s*br ", instruction) and labels.intersection(re.findall(rf"label %({NAME})", instruction))
        ):
            yield f"call void @pass_latch(i32 {line})"
        elif re.match(r"\s*ret ", instruction):
            yield "call void @leave_function()"
        elif first := re.match(rf"\s*(%{NAME}) = .*@llvm\.amdgcn\.readfirstlane[\w.]*\((.*)", instruction):
            operand = parse_operand(split(first[2], ",")[0])
            yield from [*check_uniform(operand, line), f"{first[1]} = freeze {operand.type} {operand.value}"]
            continue
        for access in find_accesses(instruction) if "addrspace" in instruction else []:
            space = re.search(r"addrspace\((\d+)\)", access.pointer.type)
            if space and access.pointer.value.startswith("%") and (allowed := REGIONS[target].get(int(space[1]))):
                yield f"call void @check_region(ptr {access.pointer.value}, i32 {allowed.value})"
        yield from narrow_pointer_in_memory(instruction, line) if target is Target.AMDGCN else [instruction]


def receive_kernel_parameters(function: Function) -> tuple[str, list[str]]:
    """The runner passes the large parameter in read-only memory. NVPTX copies it, unless told that it is only read."""
    large = function.parameters[-1]
    by_value = re.search(r"\bbyval\((.*?)\)", large.attributes)
    if not by_value:
        return function.head, []
    head = function.head.replace(by_value[0], "")
    if re.search(r"readonly|readnone|grid_constant", large.attributes):
        return head, []
    copy = [
        f"{large.value} = alloca {by_value[1]}, align 16",
        f"call void @copy_parameters(ptr {large.value}, ptr %given)",
    ]
    return head.replace(f"{large.value})", "%given)"), copy


def find_dropped_ids(function: Function) -> int:
    """A bit for each axis. A kernel is given x whatever its attributes say."""
    axes = "yz" if function.is_kernel else "xyz"
    return sum(1 << "xyz".index(axis) for axis in axes if f'"amdgpu-no-workitem-id-{axis}"' in function.attributes)


def convert_function(function: Function, target: Target) -> str:
    head, prologue = receive_kernel_parameters(function) if function.is_kernel else (function.head, [])
    name = function.name.strip('"')
    prologue += [
        "%call.site = call ptr @llvm.returnaddress(i32 0)",
        f'call void @enter_function(ptr @"name.{name}", i32 {find_dropped_ids(function)}, ptr %call.site)',
    ]
    for index, parameter in enumerate(function.parameters, len(function.body)):
        if re.search(r"\binreg\b", parameter.attributes) and target is Target.AMDGCN:
            prologue += check_uniform(parameter, index)
    entry_label, *body = convert_body(function, target)
    name_constant = f'@"name.{name}" = private constant [{len(name) + 1} x i8] c"{name}\\00"'
    return "\n".join([name_constant, head, entry_label, *prologue, *body, "}"])


def retarget(module: str, target: Target) -> str:
    """All values and blocks of the module must have names."""
    groups = parse_attribute_groups(module)
    module = DEFINITION.sub(lambda definition: convert_function(parse_function(definition, groups), target), module)
    for pattern, replacement in SUBSTITUTIONS:
        module = re.sub(pattern, replacement, module, flags=re.M)
    return module + DECLARATIONS
