"""How many waves or warps a kernel's registers leave room for."""

import re
from typing import NamedTuple

from .process import MeasureError


class RegisterFile(NamedTuple):
    registers: int
    granule: int
    most_waves: int


# Per SIMD at the default wave size. The first pattern that matches applies.
AMDGPU_FILES = {
    r"gfx9(0a|4.|5.|-4-generic)": RegisterFile(512, 8, 8),
    r"gfx[6-9].*": RegisterFile(256, 4, 10),
    r"gfx10(1.|-1-generic)": RegisterFile(1024, 8, 20),
    r"gfx(110[01]|1151|120.|12-generic)": RegisterFile(1536, 24, 16),
    r"gfx1[0-2].*": RegisterFile(1024, 16, 16),
}
# Per quarter of a multiprocessor.
NVPTX_FILES = {
    r"sm_75": RegisterFile(512, 8, 8),
    r"sm_(8[6-9]|11\d|12\d)[af]?": RegisterFile(512, 8, 12),
    r"sm_\d+[af]?": RegisterFile(512, 8, 16),
}


def waves(files: dict[str, RegisterFile], arch: str, used: int) -> int:
    for pattern, (registers, granule, most_waves) in files.items():
        if re.fullmatch(pattern, arch):
            return min(most_waves, registers // (granule * max(1, -(-used // granule))))
    raise MeasureError(f"the register file of {arch} is unknown")


def amdgpu_waves(arch: str, vgprs: int, sgprs: int) -> int:
    by_vgprs = waves(AMDGPU_FILES, arch, vgprs)
    shares_sgprs = re.match(r"gfx[89]", arch)
    return min(by_vgprs, max(7, 800 // max(1, sgprs))) if shares_sgprs else by_vgprs


def nvptx_warps(arch: str, registers: int) -> int:
    return 4 * waves(NVPTX_FILES, arch, registers)
