"""The programs of one seed share their files, so that one run of each tool serves them all."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from .chains import add_deep_chain, add_short_chain
from .classes import add_virtual_calls
from .helpers import (
    add_calls_on_any_memory,
    add_calls_on_kernel_parameter,
    add_calls_on_locals,
    add_calls_on_one_field,
    add_failure_paths,
)
from .poison import add_poisoned_neighbour
from .program import Program, program_name
from .registers import add_indexed_locals, add_late_arithmetic
from .switches import add_switches
from .tables import add_calls_through_pointers

Kind = Callable[[Program], None]

KINDS: list[Kind] = [
    *[add_calls_on_locals] * 8,
    *[add_calls_on_any_memory] * 4,
    *[add_calls_on_kernel_parameter] * 2,
    *[add_calls_on_one_field] * 2,
    *[add_virtual_calls] * 2,
    *[add_calls_through_pointers] * 2,
    add_failure_paths,
    add_poisoned_neighbour,
    add_short_chain,
    add_indexed_locals,
    add_late_arithmetic,
    add_switches,
]
# A deep chain takes longer than the rest of its batch together.
SEEDS_PER_DEEP_CHAIN = 8

WHOLE_FILES = {"whole.cu": ["main.cu", "linked.cu"], "everything.cu": ["main.cu", "linked.cu", "foreign.cu"]}


def generate(seed: int) -> list[Program]:
    """No program depends on another, so any of them can be built alone."""
    programs = []
    for number, kind in enumerate(KINDS + [add_deep_chain] * (seed % SEEDS_PER_DEEP_CHAIN == 0)):
        programs.append(Program(program_name(number), Random(f"{seed}/{number}")))
        kind(programs[-1])
    return programs


def write_sources(programs: list[Program], folder: Path) -> None:
    def include(*names: str) -> str:
        return "".join(f'#include "{name}"\n' for name in names)

    folder.mkdir(parents=True, exist_ok=True)
    texts = [program.files() for program in programs]
    for name in texts[0]:
        opening = "#pragma once\n" + include("prelude.h") if name == "programs.h" else include("programs.h")
        (folder / name).write_text(opening + "".join(files[name] for files in texts))
    for name, parts in WHOLE_FILES.items():
        (folder / name).write_text(include(*parts))
