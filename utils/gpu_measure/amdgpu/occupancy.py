"""Ask the back end for the occupancy of empty kernels that claim the same resources as real ones."""

import re
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..process import run

# The most that an instruction can name.
VGPRS, SGPRS = 256, 102


class Resources(NamedTuple):
    features: str
    vgpr_blocks: int = 64
    has_agprs: bool = False
    sgprs: int = 40
    lds: int = 0
    block_sizes: tuple[int, int] = (1, 64)


class Units(NamedTuple):
    vgprs_per_block: int = 1
    reserved_sgprs: int = 0  # The back end adds these to those that a probe names.


def probe(number: int, claim: Resources, units: Units) -> str:
    # Where one file holds both kinds of vector register, the blocks hold both.
    total = claim.vgpr_blocks * units.vgprs_per_block
    vgprs = min(total, VGPRS) if claim.has_agprs else total
    counts = {"v": vgprs, "a": total - vgprs, "s": min(claim.sgprs - units.reserved_sgprs, SGPRS)}
    clobbers = "".join(f",~{{{kind}{count - 1}}}" for kind, count in counts.items() if count > 0)
    attributes = {
        "amdgpu-flat-work-group-size": "{},{}".format(*claim.block_sizes),
        "amdgpu-lds-size": claim.lds,
        "amdgpu-agpr-alloc": counts["a"],
        "target-features": claim.features,
    }
    return (
        f"define amdgpu_kernel void @k{number}() "
        + " ".join(f'"{key}"="{value}"' for key, value in attributes.items())
        + f' {{\n  call void asm sideeffect "", "~{{vcc}}{clobbers}"()\n  ret void\n}}\n'
    )


def assemble(llc: Path, cpu: str, probes: list[str]) -> str:
    with tempfile.NamedTemporaryFile("w", suffix=".ll") as module:
        module.writelines(probes)
        module.flush()
        return run([llc, "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={cpu}", module.name, "-o", "-"]).output


def comments(figure: str, assembly: str) -> list[int]:
    return [int(value) for value in re.findall(rf"^; {figure}: (\d+)$", assembly, re.M)]


@cache
def find_units(llc: Path, cpu: str, features: str) -> Units:
    sample = Resources(features)
    assembly = assemble(llc, cpu, [probe(0, sample, Units())])
    blocks, sgprs = comments("VGPRBlocks", assembly)[0] + 1, comments("TotalNumSgprs", assembly)[0]
    return Units(sample.vgpr_blocks // blocks, sgprs - sample.sgprs)


def waves_per_simd(llc: Path, cpu: str, claims: Sequence[Resources]) -> dict[Resources, int]:
    distinct = list(set(claims))
    probes = [probe(number, claim, find_units(llc, cpu, claim.features)) for number, claim in enumerate(distinct)]
    return dict(zip(distinct, comments("Occupancy", assemble(llc, cpu, probes))))
