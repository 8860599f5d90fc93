"""Read the figures of every kernel in a finished file."""

from __future__ import annotations

import re
import struct
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .amdgpu import code_object
from .containers import BITCODE_MAGIC, images, is_ptx
from .elf import EM_CUDA, Elf
from .figures import Measurement
from .module import GPU_TRIPLES, read_module
from .nvptx import cubin
from .nvptx.toolkit import Toolkit
from .process import MeasureError, run

THIN_ARCHIVE_MAGIC = b"!<thin>\n"


class NotLinkedError(MeasureError):
    def __init__(self, reason: str) -> None:
        super().__init__(
            f"it cannot be judged before its link, as {reason}; "
            "give a command that compiles and links, or compare two linked programs with --built"
        )


def why_unfinished(elf: Elf) -> str:
    if not elf.is_relocatable:
        return ""
    if elf.machine == EM_CUDA:
        return "its device code is relocatable"
    undefined = [symbol.name for symbol in elf.symbols if symbol.name and not symbol.section]
    return f"it needs {undefined[0]} from another file" if undefined else ""


@dataclass(frozen=True)
class Reader:
    stock_bin: Path
    cuda_path: Path | None = None

    @property
    def toolkit(self) -> Toolkit:
        return Toolkit(self.stock_bin, self.cuda_path)

    def read(self, path: Path, ptxas_log: str = "") -> dict[str, Measurement]:
        """Return the figures by GPU. The log adds what a cubin does not record."""
        found: dict[str, Measurement] = {}
        try:
            for arch, measurement in self.read_file(path, ptxas_log):
                found[arch] = found.get(arch, Measurement()) + measurement
        except (struct.error, zlib.error, IndexError, ValueError, OverflowError, MemoryError) as error:
            raise MeasureError(f"{path.name} is damaged, or its format is unknown ({error})") from error
        return found

    def read_elf(self, elf: Elf, ptxas_log: str) -> tuple[str, Measurement]:
        if elf.machine == EM_CUDA:
            return cubin.read_cubin(self.toolkit, elf, ptxas_log)
        return code_object.read_code_object(self.stock_bin, elf)

    def read_file(self, path: Path, ptxas_log: str) -> Iterator[tuple[str, Measurement]]:
        data = path.read_bytes()
        if data.startswith(THIN_ARCHIVE_MAGIC):
            for member in run([self.stock_bin / "llvm-ar", "t", path]).output.splitlines():
                yield from self.read_file(Path(member), ptxas_log)
        for image in images(data):
            if image.startswith(BITCODE_MAGIC):
                yield from self.read_bitcode(image, ptxas_log)
            elif is_ptx(image):
                yield self.read_ptx(image.rstrip(b"\0"))
            elif not (reason := why_unfinished(elf := Elf(image))):
                yield self.read_elf(elf, ptxas_log)
            elif (cubin if elf.machine == EM_CUDA else code_object).has_kernel(elf):
                raise NotLinkedError(reason)

    def read_bitcode(self, image: bytes, ptxas_log: str) -> Iterator[tuple[str, Measurement]]:
        with tempfile.TemporaryDirectory() as folder:
            bitcode, host_object = Path(folder, "module.bc"), Path(folder, "module.o")
            bitcode.write_bytes(image)
            module = read_module(self.stock_bin, bitcode)
            if module.kernels:
                raise NotLinkedError("its device code is still bitcode")
            if not module.triple.startswith(GPU_TRIPLES):
                # A host object for LTO holds its device code as a constant.
                run([self.stock_bin / "llc", "-O0", "-filetype=obj", bitcode, "-o", host_object])
                yield from self.read_file(host_object, ptxas_log)

    def read_ptx(self, text: bytes) -> tuple[str, Measurement]:
        arch = re.findall(rb"^\s*\.target\s+(\w+)", text, re.M)[0].decode()
        with tempfile.TemporaryDirectory() as folder:
            ptx, binary = Path(folder, "module.ptx"), Path(folder, "module.cubin")
            ptx.write_bytes(text)
            done = self.toolkit.assemble(ptx, arch, binary)
            arch, measurement = self.read_elf(Elf(binary.read_bytes()), done.output)
        return arch, measurement.after(done.usage)
