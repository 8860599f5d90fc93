"""The ways in which a batch is built."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random


class Target(StrEnum):
    AMDGCN = "amdgcn"
    NVPTX = "nvptx"


class Mode(StrEnum):
    WHOLE = "whole"  # One file that holds the whole program.
    RDC = "rdc"  # Two files, compiled apart and linked as machine code.
    LTO = "lto"
    OPT = "opt"  # Unoptimised IR with attributes that clang does not write, through opt.


@dataclass(frozen=True)
class GPU:
    target: Target
    name: str
    is_old: bool = False
    ptx: str = ""

    @property
    def features(self) -> list[str]:
        return [f"--cuda-feature=+{self.ptx}"] if self.ptx else []


NEW_PTX = "ptx87"
OLD_GPUS = [GPU(Target.AMDGCN, "gfx700", is_old=True), GPU(Target.NVPTX, "sm_75", is_old=True, ptx="ptx63")]
NEW_GPUS = [
    GPU(Target.AMDGCN, "gfx942"),
    GPU(Target.AMDGCN, "gfx1201"),
    GPU(Target.NVPTX, "sm_90", ptx=NEW_PTX),
    GPU(Target.NVPTX, "sm_120", ptx=NEW_PTX),
]
# HIP links device code only as IR.
MODES = {Target.AMDGCN: [Mode.WHOLE, Mode.LTO, Mode.OPT], Target.NVPTX: list(Mode)}


@dataclass(frozen=True)
class Configuration:
    gpu: GPU
    mode: Mode
    level: str
    has_debug_info: bool

    def __str__(self) -> str:
        return f"{self.gpu.target}, {self.mode} ({self.gpu.name} -O{self.level}{' -g' * self.has_debug_info})"


def choose_configurations(seed: int) -> list[Configuration]:
    """Every mode of both targets. Old and new GPUs take turns, from mode to mode and from seed to seed."""
    random = Random(seed)
    chosen = []
    for target, modes in MODES.items():
        for turn, mode in enumerate(modes, seed):
            gpu = random.choice([gpu for gpu in (NEW_GPUS if turn % 2 else OLD_GPUS) if gpu.target == target])
            # At -O3, stock argument promotion would itself outdate the attributes that this mode adds.
            level = "2" if mode is Mode.OPT else random.choices("321s", [10, 2, 1, 1])[0]
            chosen.append(Configuration(gpu, mode, level, has_debug_info=random.random() < 0.25))
    return chosen
