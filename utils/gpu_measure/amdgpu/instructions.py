"""The instructions that can make or use a callee's address: those whose first operand is a scalar register."""

import re
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..elf import Elf
from ..process import run

LISTED = re.compile(r"^\t(\w+) s\[?(\d+)(?::(\d+)\])?(.*?) *// ([0-9A-F]+):", re.M)


class Instruction(NamedTuple):
    address: int
    mnemonic: str
    first: int  # The registers of its first operand.
    last: int
    rest: str = ""


def decode_gfx6(elf: Elf) -> Iterator[Instruction]:
    """LLVM cannot disassemble gfx6 and gfx7, so the four instructions of a call are found by their bits."""
    text = elf.by_name[".text"]
    words = [word for (word,) in struct.iter_unpack("<I", elf.contents(text))]
    for number, word in enumerate(words):
        address, target, source = text.address + 4 * number, word >> 16 & 0x7F, word & 0xFF
        opcode = word & 0xFF80FF00
        if opcode == 0xBE801F00:
            yield Instruction(address, "s_getpc_b64", target, target + 1)
        elif opcode == 0xBE802000:
            yield Instruction(address, "s_setpc_b64", source, source + 1)
        elif opcode == 0xBE802100:
            yield Instruction(address, "s_swappc_b64", target, target + 1, f", s[{source}:{source + 1}]")
        elif opcode == 0x8000FF00:
            yield Instruction(address, "s_add_u32", target, target, f", s{source}, {words[number + 1]}")


def read_instructions(stock_bin: Path, path: Path, elf: Elf, arch: str) -> list[Instruction]:
    if arch.startswith(("gfx6", "gfx7")):
        return list(decode_gfx6(elf))
    return [
        Instruction(int(address, 16), mnemonic, int(first), int(last or first), rest)
        for mnemonic, first, last, rest, address in LISTED.findall(run([stock_bin / "llvm-objdump", "-d", path]).output)
    ]
