"""The call graph of a linked AMD code object, from its disassembly."""

import re
from dataclasses import dataclass, field

from ..call_graph import CallGraph, Function
from ..elf import Elf

# Only an instruction whose first operand is a scalar register can make or use a callee's address.
INSTRUCTION = re.compile(r"^\t(\w+) s\[?(\d+)(?::(\d+)\])?(.*?) *// ([0-9A-F]+):", re.M)
RETURN_ADDRESS = 30


@dataclass
class Scan:
    """Follows addresses through the scalar registers of one function, in the order of its text."""

    start: int
    end: int
    entries: dict[int, int]  # The function at an address, or behind a slot of the GOT.
    program_counters: dict[int, int] = field(default_factory=dict)
    addresses: dict[int, int] = field(default_factory=dict)
    named: set[int] = field(default_factory=set)
    called: set[int] = field(default_factory=set)
    calls: int = 0
    calls_unknown: bool = False

    def call(self, register: int) -> None:
        self.calls += 1
        if callee := self.entries.get(self.addresses.get(register, 0)):
            self.called.add(callee)
        else:
            self.calls_unknown = True

    def step(self, mnemonic: str, first: int, last: int, rest: str, address: int) -> None:
        source = int(found[1]) if (found := re.match(r", s\[(\d+):", rest)) else -1
        if re.match(r"s_get_?pc", mnemonic):
            self.program_counters[first] = address + 4
        elif re.match(r"s_swap_?pc", mnemonic):
            self.call(source)
        elif re.match(r"s_set_?pc", mnemonic):
            is_long_branch = self.start < self.addresses.get(first, 0) < self.end
            if first != RETURN_ADDRESS and not is_long_branch:
                self.call(first)
        elif mnemonic.startswith("s_add") and first in self.program_counters:
            offset = int(found[1], 0) if (found := re.search(r"[ (](-?\d\w*)\)?$", rest)) else 0
            target = self.addresses[first] = (self.program_counters.pop(first) + offset) % 2**32
            if target in self.entries:
                self.named.add(self.entries[target])
        elif re.match(r"s_(mov_b64|load_(dwordx2|b64))", mnemonic) and self.addresses.get(source) in self.entries:
            self.addresses[first] = self.addresses[source]
        else:
            for register in range(first, last + 1):
                self.addresses.pop(register, None)


def read_call_graph(elf: Elf, disassembly: str) -> CallGraph:
    entries = {function.value: function.value for function in elf.functions}
    got = elf.by_name.get(".got")
    address_taken = set()
    for relocation in elf.relocations:
        if (target := relocation.symbol.value + relocation.addend) in entries:
            if got and got.address <= relocation.offset < got.address + got.size:
                entries[relocation.offset] = target
            else:
                address_taken.add(target)

    scans = {each.value: Scan(each.value, each.value + each.size, entries) for each in elf.functions}
    waiting = sorted(scans.values(), key=lambda scan: -scan.start)
    for mnemonic, first, last, rest, digits in INSTRUCTION.findall(disassembly):
        address = int(digits, 16)
        while waiting and waiting[-1].end <= address:
            waiting.pop()
        if waiting and waiting[-1].start <= address:
            waiting[-1].step(mnemonic, int(first), int(last or first), rest, address)

    for scan in scans.values():
        address_taken |= scan.named - scan.called
    # An address that was spilled and restored looks unknown at its call.
    return CallGraph(
        (
            start,
            Function(scan.calls, scan.named, address_taken)
            if scan.calls_unknown
            else Function(scan.calls, scan.called),
        )
        for start, scan in scans.items()
    )
