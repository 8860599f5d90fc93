"""Each kernel's figures, from the attributes that the driver launches it by."""

import math
import re
import struct
from collections.abc import Iterator

from ..elf import Elf
from ..figures import Kernel, Measurement
from ..process import MeasureError
from .calls import MachineCode
from .toolkit import Toolkit

IS_KERNEL = 0x10
MAX_THREADS, REQUIRED_THREADS, STACK_SIZE, REGISTER_COUNT = 0x05, 0x10, 0x12, 0x2F
HAS_PAYLOAD = 4
UNBOUNDED = 0xFFFFFFFF
# From sm_90 on, a kernel's section includes what the driver takes.
RESERVED_SHARED = 1024


def has_kernel(elf: Elf) -> bool:
    return any(function.other & IS_KERNEL for function in elf.functions)


def attributes(elf: Elf, section: str, *wanted: int) -> Iterator[tuple[int, ...]]:
    data, at = elf.contents_of(section), 0
    while at < len(data):
        form, attribute, size = struct.unpack_from("<BBH", data, at)
        size *= form == HAS_PAYLOAD
        if attribute in wanted:
            yield struct.unpack_from(f"<{size // 4}I", data, at + 4)
        at += 4 + size


def by_function(elf: Elf, attribute: int) -> dict[int, int]:
    return {values[0]: values[1] for values in attributes(elf, ".nv.info", attribute)}


def spill_stores(ptxas_log: str, arch: str) -> dict[str, int]:
    pattern = rf"entry function '(.*)' for '{arch}'\n.*Function properties for \1\n.* (\d+) bytes spill stores"
    return {name: int(count) for name, count in re.findall(pattern, ptxas_log)}


def read_cubin(toolkit: Toolkit, elf: Elf, ptxas_log: str) -> tuple[str, Measurement]:
    generation = (elf.flags >> 8 if elf.abi_version >= 8 else elf.flags) & 0xFF
    if generation < 70:
        raise MeasureError(f"sm_{generation} is too old: machine code is read from sm_70 on")
    variant = re.search(rb"-arch[ =]sm_\d+([af])", elf.contents_of(".note.nv.tkinfo"))
    arch = f"sm_{generation}{variant[1].decode() if variant else ''}"
    code = MachineCode(elf, generation)
    stacks, register_counts = by_function(elf, STACK_SIZE), by_function(elf, REGISTER_COUNT)
    spills = spill_stores(ptxas_log, arch)

    kernels, live = {}, set()
    for symbol, kernel in code.index.items():
        if not symbol.other & IS_KERNEL:
            continue
        reached = code.graph.reached(kernel)
        live.update(reached)
        stack = stacks.get(kernel, 0)
        is_unbounded = stack == UNBOUNDED or code.graph.is_recursive(kernel)
        if is_unbounded or elf.is_relocatable:
            # ptxas and nvlink leave such frames out of the total.
            stack = max(stack % UNBOUNDED, code.graph.deepest_stack(kernel, code.frames))
        registers = max(register_counts.get(function, 0) for function in reached)
        section = elf.by_name.get(f".nv.shared.{symbol.name}")
        shared = max(0, section.size - RESERVED_SHARED * (generation >= 90)) if section else 0
        bounds = attributes(elf, f".nv.info.{symbol.name}", MAX_THREADS, REQUIRED_THREADS)
        kernels[symbol.name] = Kernel(
            scratch=stack,
            dynamic_stack=is_unbounded or not code.with_alloca.isdisjoint(reached),
            spills=spills.get(symbol.name),
            registers=registers,
            shared=shared,
            occupancy=toolkit.warps(generation, registers, shared, min(map(math.prod, bounds), default=0)),
            calls=code.graph.calls_in(reached),
            code=sum(elf.sections[each].size for each in {code.symbols[function].section for function in reached}),
        )
    return arch, Measurement(kernels, code.graph.calls_in(live), elf.code_size)
