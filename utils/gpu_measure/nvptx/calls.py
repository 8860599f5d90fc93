"""The calls and frames in a cubin's machine code. The tests hold this reading against nvdisasm's."""

from __future__ import annotations

import struct
from bisect import bisect_right
from collections import defaultdict

from ..call_graph import CallGraph, Function
from ..elf import Elf, Symbol

INSTRUCTION_BYTES = 16
CALL_RELATIVE, CALL_ABSOLUTE, CALL_RELATIVE_REGISTER, CALL_ABSOLUTE_REGISTER = 0x944, 0x943, 0x344, 0x343
# An opcode's low nine bits give the operation, and the rest the kinds of its operands.
ADDITIONS, MULTIPLY_ADD, IMMEDIATE_FORM = (0x10, 0x35, 0x36), 0x24, 4
STACK_POINTER_FROM_ITSELF = 0x0101
# The parts of .nv.callgraph that pair a function with a signature.
ADDRESS_TAKEN, CALLS_INDIRECTLY = -2, -3


def signed(value: int, bits: int) -> int:
    return (value + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


def call_distance(word: int, generation: int) -> int:
    if generation < 90:
        return signed(word >> 32, 32)
    return 4 * signed((word >> 34) << 8 | (word >> 16) & 0xFF, 38)


def is_vendor_helper(symbol: Symbol) -> bool:
    """ptxas calls these for the slow paths of instructions such as division."""
    return "__cuda_" in symbol.name and symbol.name.startswith(("__cuda_", "$"))


class MachineCode:
    """Functions go by their index in the symbol table.

    In a whole program, a kernel's section holds its own copy of all that it may call. In a linked
    one, each function has a section.
    """

    def __init__(self, elf: Elf, generation: int) -> None:
        self.symbols, self.generation = elf.symbols, generation
        defined = set(elf.functions)
        self.index = {symbol: at for at, symbol in enumerate(self.symbols) if symbol in defined}
        self.graph = CallGraph((at, Function()) for at in self.index.values())
        self.frames: dict[int, int] = {}
        self.with_alloca: set[int] = set()
        self.relocated = {(each.section, each.offset): each.symbol for each in elf.relocations}
        sections = defaultdict(list)
        for symbol in sorted(defined, key=lambda each: (each.value, each.name)):
            sections[symbol.section].append(symbol)
        for section, functions in sections.items():
            self.scan(section, elf.contents(elf.sections[section]), functions)
        self.add_indirect_callees(elf.contents_of(".nv.callgraph"))

    def scan(self, section: int, code: bytes, functions: list[Symbol]) -> None:
        starts = [function.value for function in functions]
        at_offset = dict(zip(starts, functions))
        for number, (word,) in enumerate(struct.iter_unpack("<Q8x", code)):
            opcode, offset = word & 0xFFF, number * INSTRUCTION_BYTES
            owner = self.index[functions[bisect_right(starts, offset) - 1]]
            function = self.graph[owner]
            if opcode == CALL_RELATIVE:
                # One that leads to no function is a long branch.
                if callee := at_offset.get(offset + INSTRUCTION_BYTES + call_distance(word, self.generation)):
                    self.add_call(function, callee)
            elif opcode == CALL_ABSOLUTE:
                self.add_call(function, self.relocated.get((section, offset)))
            elif opcode == CALL_ABSOLUTE_REGISTER:
                function.calls += 1
            elif opcode == CALL_RELATIVE_REGISTER:
                function.calls += 1
                function.indirect_callees.update(self.index[each] for each in functions[1:])
            elif (word >> 16) & 0xFFFF == STACK_POINTER_FROM_ITSELF:
                self.move_stack_pointer(owner, opcode, signed(word >> 32, 32))

    def add_call(self, caller: Function, callee: Symbol | None) -> None:
        caller.calls += not (callee and is_vendor_helper(callee))
        if callee and callee in self.index:
            caller.callees.add(self.index[callee])

    def move_stack_pointer(self, owner: int, opcode: int, immediate: int) -> None:
        form, operation = divmod(opcode, 0x200)
        if operation in ADDITIONS and form == IMMEDIATE_FORM:
            self.frames[owner] = max(self.frames.get(owner, 0), -immediate)
        elif operation in (*ADDITIONS, MULTIPLY_ADD):
            self.with_alloca.add(owner)

    def add_indirect_callees(self, table: bytes) -> None:
        parts: dict[int, list[tuple[int, int]]] = defaultdict(list)
        part = 0
        for function, value in struct.iter_unpack("<ii", table):
            if not function:
                part = value
            elif function in self.graph:
                parts[part].append((function, value))
        for caller, signature in parts[CALLS_INDIRECTLY]:
            self.graph[caller].indirect_callees.update(each for each, own in parts[ADDRESS_TAKEN] if own == signature)
