"""Each kernel's figures, from the metadata that the runtime launches it by."""

import math
import re
import tempfile
from pathlib import Path

from ..elf import Elf
from ..figures import Kernel, Measurement
from ..process import MeasureError, run
from .calls import find_functions, read_call_graph
from .instructions import read_instructions
from .occupancy import Resources, waves_per_simd

DESCRIPTOR_VGPR_BYTE, DESCRIPTOR_VGPR_MASK = 48, 0x3F


def has_kernel(elf: Elf) -> bool:
    return any(symbol.name.endswith(".kd") and symbol.section for symbol in elf.symbols)


class KernelNote:
    """One entry of amdhsa.kernels, as llvm-readelf prints it."""

    def __init__(self, text: str) -> None:
        self.numbers = {key: int(value) for key, value in re.findall(r"^    \.(\w+): +(\d+)$", text, re.M)}
        self.name: str = re.findall(r"""^    \.symbol: +(?:!str )?['"]?(.*)\.kd['"]?$""", text, re.M)[0]
        self.dynamic_stack = bool(re.search(r"^    \.uses_dynamic_stack: +true", text, re.M))
        required = re.search(r"\.reqd_workgroup_size:\s+- (\d+)\s+- (\d+)\s+- (\d+)", text)
        self.smallest_block = math.prod(map(int, required.groups())) if required else 1

    def resources(self, vgpr_blocks: int) -> Resources:
        numbers = self.numbers
        features = [f"+wavefrontsize{numbers['wavefront_size']}"]
        if "workgroup_processor_mode" in numbers:
            features.append("-cumode" if numbers["workgroup_processor_mode"] else "+cumode")
        return Resources(
            vgpr_blocks=vgpr_blocks,
            has_agprs=bool(numbers.get("agpr_count")),
            sgprs=numbers["sgpr_count"],
            lds=numbers["group_segment_fixed_size"],
            block_sizes=(self.smallest_block, numbers["max_flat_workgroup_size"]),
            features=",".join(features),
        )


def vgpr_blocks(elf: Elf) -> dict[str, int]:
    """What the hardware allocates. Under a limit on waves, that is more than the code uses."""
    blocks = {}
    for symbol in elf.symbols:
        if symbol.name.endswith(".kd") and symbol.section:
            section = elf.sections[symbol.section]
            field = elf.data[section.offset + symbol.value - section.address + DESCRIPTOR_VGPR_BYTE]
            blocks[symbol.name.removesuffix(".kd")] = (field & DESCRIPTOR_VGPR_MASK) + 1
    return blocks


def read_frames(stock_bin: Path, path: Path) -> dict[str, int]:
    """The bytes of each function's own frame, if -fstack-size-section has recorded them."""
    listing = run([stock_bin / "llvm-readelf", "--stack-sizes", path]).output
    return {name: int(size) for size, name in re.findall(r"^ +(\d+) +([^\s,]+)", listing, re.M)}


def read_code_object(stock_bin: Path, elf: Elf) -> tuple[str, Measurement]:
    code = elf.code_size
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "code.so")
        path.write_bytes(elf.data)
        if elf.is_relocatable:
            # Gives every function an address of its own, and changes no code.
            run([stock_bin / "ld.lld", "-shared", "--noinhibit-exec", path.rename(path.with_suffix(".o")), "-o", path])
            elf = Elf(path.read_bytes())
        metadata = run([stock_bin / "llvm-readelf", "--notes", path]).output
        if not (target := re.search(r"^amdhsa\.target: .*?--([-+:\w]+)", metadata, re.M)):
            raise MeasureError("it has no HSA metadata: that needs amdgcn-amd-amdhsa, and code object 4 or later")
        entries = [f"    {entry}" for entry in re.split(r"^  - ", metadata, flags=re.M)]
        notes = [KernelNote(entry) for entry in entries if re.search(r"^    \.symbol:", entry, re.M)]
        if not notes:
            return target[1], Measurement(code=code)
        instructions = read_instructions(stock_bin, path, elf, target[1])
        frames = read_frames(stock_bin, path)

    bodies = find_functions(elf, instructions)
    graph = read_call_graph(elf, instructions, bodies)
    blocks = vgpr_blocks(elf)
    claims = [note.resources(blocks[note.name]) for note in notes]
    waves = waves_per_simd(stock_bin / "llc", target[1].partition(":")[0], claims)
    addresses = {function.name: function.value for function in elf.functions}
    frames_at = {function.value: frames.get(function.name, 0) for function in elf.functions}
    kernels, live = {}, set()
    for note, claim in zip(notes, claims):
        # The back end gives every kernel that reaches an indirect call a dynamic stack.
        reached = graph.reached(addresses[note.name], indirect=note.dynamic_stack)
        live.update(reached)
        # The metadata leaves out the frames behind such a call.
        deepest = graph.deepest_stack(addresses[note.name], frames_at) if note.dynamic_stack else 0
        kernels[note.name] = Kernel(
            scratch=max(note.numbers["private_segment_fixed_size"], deepest),
            dynamic_stack=note.dynamic_stack,
            spills=4 * note.numbers["vgpr_spill_count"],
            registers=note.numbers["vgpr_count"],
            shared=claim.lds,
            occupancy=waves[claim],
            calls=graph.calls_in(reached),
            code=sum(len(bodies[function]) for function in reached),
        )
    return target[1], Measurement(kernels, graph.calls_in(live), code)
