"""The sections, symbols and relocations of a 64-bit little-endian ELF file."""

import struct
from functools import cached_property
from typing import NamedTuple

ELF_MAGIC = b"\x7fELF\x02\x01"
ET_REL = 1
EM_CUDA, EM_AMDGPU = 190, 224
SHT_SYMTAB, SHT_RELA, SHT_REL, SHT_DYNSYM = 2, 4, 9, 11
SHF_EXECINSTR = 4
STT_FUNC = 2


class Section(NamedTuple):
    name: str
    type: int
    flags: int
    address: int
    offset: int
    size: int
    link: int
    info: int


class Symbol(NamedTuple):
    name: str
    type: int
    other: int
    section: int
    value: int
    size: int


class Relocation(NamedTuple):
    section: int
    offset: int
    symbol: Symbol
    addend: int


class Elf:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.abi_version = data[8]
        kind, self.machine, table, self.flags, count, names = struct.unpack_from("<HH20xQI8xHH", data, 16)
        self.is_relocatable: bool = kind == ET_REL

        def header(index: int) -> tuple[int, ...]:
            return struct.unpack_from("<IIQQQQII", data, table + 64 * index)

        # The first header holds what does not fit in 16 bits.
        headers = [header(index) for index in range(count or header(0)[5])] if table else []
        strings = headers[headers[0][6] if names == 0xFFFF else names][4] if headers else 0
        self.sections = [Section(self.string(strings + name), *rest) for name, *rest in headers]

    def string(self, offset: int) -> str:
        return self.data[offset : self.data.index(0, offset)].decode(errors="replace")

    def contents(self, section: Section) -> bytes:
        return self.data[section.offset : section.offset + section.size]

    @cached_property
    def by_name(self) -> dict[str, Section]:
        return {section.name: section for section in self.sections}

    def contents_of(self, name: str) -> bytes:
        return self.contents(self.by_name[name]) if name in self.by_name else b""

    @cached_property
    def symbol_tables(self) -> dict[int, list[Symbol]]:
        return {
            index: [
                Symbol(self.string(self.sections[table.link].offset + name), info & 15, *rest)
                for name, info, *rest in struct.iter_unpack("<IBBHQQ", self.contents(table))
            ]
            for index, table in enumerate(self.sections)
            if table.type in (SHT_SYMTAB, SHT_DYNSYM)
        }

    @property
    def symbols(self) -> list[Symbol]:
        return max(self.symbol_tables.values(), key=len, default=[])

    @property
    def functions(self) -> list[Symbol]:
        return [symbol for symbol in self.symbols if symbol.type == STT_FUNC and symbol.section]

    @property
    def relocations(self) -> list[Relocation]:
        return [
            Relocation(table.info, offset, self.symbol_tables[table.link][symbol], sum(addend))
            for table in self.sections
            if table.type in (SHT_REL, SHT_RELA)
            for offset, _, symbol, *addend in struct.iter_unpack(
                "<QIIq" if table.type == SHT_RELA else "<QII", self.contents(table)
            )
        ]

    @property
    def code_size(self) -> int:
        return sum(section.size for section in self.sections if section.flags & SHF_EXECINSTR)
