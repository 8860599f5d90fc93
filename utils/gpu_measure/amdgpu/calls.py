"""The call graph of a linked AMD code object."""

import re
import struct
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..call_graph import CallGraph, Function
from ..elf import Elf
from .instructions import Instruction

RETURN_ADDRESS = 30
# Every callable function opens by waiting for its caller's memory accesses.
WAIT_MASK, WAIT = 0xFF80FFFF, 0xBF800000


@dataclass
class Scan:
    """Follows addresses through the scalar registers of one function, in the order of its text."""

    body: range = range(0)
    entries: dict[int, int] = field(default_factory=dict)  # The function at an address, or behind a slot of the GOT.
    program_counters: dict[int, int] = field(default_factory=dict)
    addresses: dict[int, int] = field(default_factory=dict)
    formed: set[int] = field(default_factory=set)
    called: set[int] = field(default_factory=set)
    calls: int = 0
    calls_unknown: bool = False

    @property
    def named(self) -> set[int]:
        return {self.entries[address] for address in self.formed if address in self.entries}

    def call(self, register: int) -> None:
        self.calls += 1
        if callee := self.entries.get(self.addresses.get(register, 0)):
            self.called.add(callee)
        else:
            self.calls_unknown = True

    def follow(self, instructions: Iterable[Instruction]) -> "Scan":
        for instruction in instructions:
            self.step(*instruction)
        return self

    def step(self, address: int, mnemonic: str, first: int, last: int, rest: str) -> None:
        source = int(found[1]) if (found := re.match(r", s\[(\d+):", rest)) else -1
        if mnemonic in ("s_getpc_b64", "s_get_pc_i64"):
            self.program_counters[first] = address + 4
        elif mnemonic in ("s_swappc_b64", "s_swap_pc_i64"):
            self.call(source)
        elif mnemonic in ("s_setpc_b64", "s_set_pc_i64"):
            is_long_branch = self.addresses.get(first, 0) in self.body[1:]
            if first != RETURN_ADDRESS and not is_long_branch:
                self.call(first)
        elif mnemonic.startswith("s_add") and first in self.program_counters:
            offset = int(found[1], 0) if (found := re.search(r"[ (](-?(0x\w+|\d+))\)?$", rest)) else 0
            self.addresses[first] = (self.program_counters.pop(first) + offset) % 2**32
            self.formed.add(self.addresses[first])
        elif mnemonic in ("s_mov_b64", "s_load_dwordx2", "s_load_b64") and self.addresses.get(source) in self.entries:
            self.addresses[first] = self.addresses[source]
        else:
            for register in range(first, last + 1):
                self.addresses.pop(register, None)


def find_functions(elf: Elf, instructions: list[Instruction]) -> dict[int, range]:
    """Private functions, as OpenMP makes, have no symbol, and are known only by what refers to them."""
    text = elf.by_name[".text"]
    named = {each.value: range(each.value, each.value + each.size) for each in elf.functions}
    targets = Scan().follow(instructions).formed | {each.symbol.value + each.addend for each in elf.relocations}
    unnamed = [
        target
        for target in targets - named.keys()
        if 0 <= target - text.address < text.size
        and struct.unpack_from("<I", elf.data, text.offset + target - text.address)[0] & WAIT_MASK == WAIT
        and not any(target in body for body in named.values())
    ]
    starts = sorted([*named, *unnamed, text.address + text.size])
    return named | {start: range(start, starts[bisect_left(starts, start) + 1]) for start in unnamed}


def read_call_graph(elf: Elf, instructions: list[Instruction], bodies: dict[int, range]) -> CallGraph:
    entries = {start: start for start in bodies}
    got = elf.by_name.get(".got")
    address_taken = set()
    for relocation in elf.relocations:
        if (target := relocation.symbol.value + relocation.addend) in bodies:
            if got and got.address <= relocation.offset < got.address + got.size:
                entries[relocation.offset] = target
            else:
                address_taken.add(target)

    addresses = [instruction.address for instruction in instructions]
    graph = CallGraph()
    for start, body in bodies.items():
        own = instructions[bisect_left(addresses, body.start) : bisect_left(addresses, body.stop)]
        scan = Scan(body, entries).follow(own)
        address_taken |= scan.named - scan.called
        # An address that was spilled and restored looks unknown at its call.
        unknown = Function(scan.calls, scan.named, address_taken)
        graph[start] = unknown if scan.calls_unknown else Function(scan.calls, scan.called)
    return graph
