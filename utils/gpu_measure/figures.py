"""What is measured of a kernel and of a build."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from .process import Usage


@dataclass(frozen=True)
class Kernel:
    scratch: int  # Bytes per lane, with the frames of its callees.
    dynamic_stack: bool  # It may need more than `scratch`.
    spills: int | None  # Bytes per lane in its own body. A cubin does not record them.
    registers: int
    shared: int  # Bytes of static shared memory (LDS) per block.
    occupancy: int  # Waves per SIMD, or warps per multiprocessor.
    calls: int  # Call sites in the code that it reaches.
    code: int  # Bytes, with the functions that it reaches.

    @property
    def shown_scratch(self) -> str:
        return f"{self.scratch}{'+' * self.dynamic_stack}"

    def is_worse_than(self, other: Kernel) -> bool:
        return (
            self.scratch > other.scratch or self.dynamic_stack > other.dynamic_stack or self.occupancy < other.occupancy
        )


@dataclass(frozen=True)
class Measurement:
    """The code for one GPU."""

    kernels: dict[str, Kernel] = field(default_factory=dict)
    calls: int = 0
    code: int = 0
    usage: Usage = field(default_factory=Usage)

    def after(self, earlier: Usage) -> Measurement:
        return replace(self, usage=earlier + self.usage)

    def __add__(self, other: Measurement) -> Measurement:
        """Several files may each hold a kernel of one name. The later ones are numbered."""
        kernels = dict(self.kernels)
        for name, kernel in other.kernels.items():
            label, copy = name, 1
            while label in kernels:
                copy += 1
                label = f"{name} #{copy}"
            kernels[label] = kernel
        return Measurement(kernels, self.calls + other.calls, self.code + other.code, self.usage + other.usage)


def is_nvptx(arch: str) -> bool:
    return arch.startswith("sm_")
