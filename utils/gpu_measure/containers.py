"""Take device code out of executables, libraries, objects and the vendors' bundles."""

import ctypes
import re
import struct
import zlib
from collections.abc import Callable, Iterator

from .elf import ELF_MAGIC, EM_AMDGPU, EM_CUDA, Elf

BITCODE_MAGIC = b"BC\xc0\xde"
ARCHIVE_MAGIC = b"!<arch>\n"
BUNDLE_MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"
LINKED_SECTIONS = (".hip_fatbin", ".nv_fatbin", ".llvm.offloading")
UNLINKED_SECTIONS = ("__nv_relfatbin", BUNDLE_MAGIC.decode())
FATBIN_PTX, FATBIN_CUBIN = 1, 2
FATBIN_LZ4, FATBIN_ZSTD = 0x2000, 0x8000

# What a container holds, and its own length.
Opened = tuple[list[bytes], int]


def unzstd(packed: bytes, size: int) -> bytes:
    output = ctypes.create_string_buffer(size)
    decompress = ctypes.CDLL("libzstd.so.1").ZSTD_decompress
    if decompress(output, ctypes.c_size_t(size), packed, ctypes.c_size_t(len(packed))) != size:
        raise ValueError("bad zstd data")
    return output.raw


def unlz4(packed: bytes, size: int) -> bytes:
    output = ctypes.create_string_buffer(size)
    if ctypes.CDLL("liblz4.so.1").LZ4_decompress_safe(packed, output, len(packed), size) != size:
        raise ValueError("bad LZ4 data")
    return output.raw


def open_bundle(data: memoryview) -> Opened:
    (count,) = struct.unpack_from("<Q", data, len(BUNDLE_MAGIC))
    parts, at, end = [], len(BUNDLE_MAGIC) + 8, 0
    for _ in range(count):
        offset, size, name_size = struct.unpack_from("<QQQ", data, at)
        if bytes(data[at + 24 : at + 29]) != b"host-":
            parts.append(bytes(data[offset : offset + size]))
        at, end = at + 24 + name_size, max(end, offset + size)
    return parts, max(at, end)


def open_compressed_bundle(data: memoryview) -> Opened:
    version, is_zstd = struct.unpack_from("<4xHH", data)
    header = struct.Struct("<8xII8x" if version == 2 else "<8xQQ8x")
    end, size = header.unpack_from(data)
    packed = bytes(data[header.size : end])
    return [unzstd(packed, size) if is_zstd else zlib.decompress(packed)], end


def open_offload_binary(data: memoryview) -> Opened:
    end, entry = struct.unpack_from("<8xQQ", data)
    offset, size = struct.unpack_from("<24xQQ", data, entry)
    return [bytes(data[offset : offset + size])], end


def open_fatbin(data: memoryview) -> Opened:
    at, size = struct.unpack_from("<6xHQ", data)
    end = at + size
    parts: dict[int, list[bytes]] = {FATBIN_CUBIN: [], FATBIN_PTX: []}
    while at < end:
        kind, header, size, packed_size, flags, full_size = struct.unpack_from("<H2xIQI20xQ8xQ", data, at)
        part = bytes(data[at + header : at + header + size])
        if kind in parts:
            if flags & (FATBIN_LZ4 | FATBIN_ZSTD):
                part = (unzstd if flags & FATBIN_ZSTD else unlz4)(part[:packed_size], full_size)
            parts[kind].append(part)
        at += max(1, header + size)
    # Beside a cubin, PTX serves only GPUs that the build did not name.
    return parts[FATBIN_CUBIN] or parts[FATBIN_PTX], end


def open_archive(data: memoryview) -> Opened:
    members, at = [], len(ARCHIVE_MAGIC)
    while at < len(data):
        name, size = struct.unpack_from("16s32x10s2x", data, at)
        at, size = at + 60, abs(int(size))
        if name.strip() not in (b"/", b"//", b"/SYM64/"):
            members.append(bytes(data[at : at + size]))
        at += size + size % 2
    return members, at


OPENERS: dict[bytes, Callable[[memoryview], Opened]] = {
    BUNDLE_MAGIC: open_bundle,
    b"CCOB": open_compressed_bundle,
    b"\x10\xff\x10\xad": open_offload_binary,
    b"\x50\xed\x55\xba": open_fatbin,
    ARCHIVE_MAGIC: open_archive,
}
CONTAINER = re.compile(rb"\0*(" + b"|".join(map(re.escape, OPENERS)) + b")")


def is_ptx(data: bytes) -> bool:
    return bool(re.match(rb"(\s|//[^\n]*\n)*\.version \d", data))


def images(data: bytes) -> Iterator[bytes]:
    """Yield each AMD code object, cubin, PTX text and bitcode module, at any depth."""
    if data.startswith(ELF_MAGIC):
        elf = Elf(data)
        if elf.machine in (EM_AMDGPU, EM_CUDA):
            yield data
            return
        linked = [section for section in elf.sections if section.name.startswith(LINKED_SECTIONS)]
        for section in linked or [each for each in elf.sections if each.name.startswith(UNLINKED_SECTIONS)]:
            yield from images(elf.contents(section))
    elif data.startswith(BITCODE_MAGIC) or is_ptx(data):
        yield data
    else:
        # A linker joins the containers of its inputs, with padding between.
        at = 0
        while found := CONTAINER.match(data, at):
            parts, size = OPENERS[found[1]](memoryview(data)[found.start(1) :])
            at = max(found.start(1) + size, found.end())
            for part in parts:
                yield from images(part)
