"""A compiler with a setting of the knobs."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..process import run

# Two options of LLVM's that change nothing unless IR is printed.
IDLE_WITH_VALUE, IDLE_WITHOUT_VALUE = "filter-print-funcs", "print-module-scope"
OPTION_NAME = re.compile(r"(?:^|(?<=[,=]))--?([\w-]+)(?=$|[,=])")


@cache
def llvm_options(bin_folder: Path) -> dict[str, bool]:
    """Each option that -mllvm takes, and whether it needs a value."""
    listing = run([bin_folder / "clang", "-cc1", "-mllvm", "--help-list-hidden"]).output
    return {name: bool(value) for name, value in re.findall(r"^  --?([\w-]+)(=<)?", listing, re.M)}


@dataclass(frozen=True)
class Toolchain:
    name: str
    bin: Path
    knobs: tuple[str, ...] = ()

    def without_knobs_of(self, other: "Toolchain", arguments: list[str]) -> list[str]:
        """Renames, in place of removing, since a knob may come wrapped in any of clang's forwarding options."""

        def rename(option: re.Match[str]) -> str:
            theirs = llvm_options(other.bin)
            if option[1] not in theirs or option[1] in llvm_options(self.bin):
                return option[0]
            return f"-{IDLE_WITH_VALUE if theirs[option[1]] else IDLE_WITHOUT_VALUE}"

        return [OPTION_NAME.sub(rename, word) for word in arguments]
