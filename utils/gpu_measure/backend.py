"""Take optimised IR through the stock back end and read off each kernel's resources."""

import hashlib
import json
import re
import shutil
import tempfile
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path

from .module import read_module
from .occupancy import amdgpu_waves, nvptx_warps
from .process import Limits, MeasureError, Usage, run

# The driver supplies these four.
CALLS_ANOTHER_FILE = re.compile(r"^\.extern \.func (?!.*\b(vprintf|malloc|free|__assertfail)$)", re.M)


@dataclass(frozen=True)
class Kernel:
    scratch: int  # Bytes per lane, with the frames of its callees.
    spills: int  # Bytes per lane. On NVPTX, of spill stores.
    registers: int
    occupancy: int
    calls: int  # Sites in the code it reaches whose callee is defined and not noinline.
    code: int  # Bytes, with the functions it reaches.

    def is_worse_than(self, other: "Kernel") -> bool:
        return self.scratch > other.scratch or self.occupancy < other.occupancy


@dataclass(frozen=True)
class Measurement:
    kernels: dict[str, Kernel]
    calls: int
    code: int
    usage: Usage

    def after(self, earlier: Usage) -> "Measurement":
        return replace(self, usage=earlier + self.usage)


def largest(pattern: str, text: str) -> int:
    return max(map(int, re.findall(pattern, text, re.M)), default=0)


def is_nvptx(arch: str) -> bool:
    return arch.startswith("sm_")


@dataclass
class Backend:
    """Both sides of a comparison use one back end, so that only inlining differs."""

    stock_bin: Path
    limits: Limits | None = None
    cache: Path | None = None

    @cached_property
    def ptxas(self) -> str:
        if path := shutil.which("ptxas"):
            return path
        raise MeasureError("NVPTX figures need ptxas on PATH (a CUDA toolkit, or conda-forge's cuda-nvcc-tools)")

    def measure(self, bitcode: Path, arch: str, level: str = "3") -> Measurement:
        if not self.cache:
            return self.compile(bitcode, arch, level)
        tool = self.ptxas if is_nvptx(arch) else self.stock_bin / "llc"
        versions = run([tool, "--version"]).output
        key = hashlib.sha256(f"{arch} {level} {versions}".encode() + bitcode.read_bytes()).hexdigest()
        entry = self.cache / f"{key}.json"
        if not entry.exists():
            text = json.dumps(asdict(self.compile(bitcode, arch, level)))
            self.cache.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", dir=self.cache, delete=False) as partial:
                partial.write(text)
            Path(partial.name).replace(entry)
        saved = json.loads(entry.read_text())
        kernels = {name: Kernel(**fields) for name, fields in saved["kernels"].items()}
        return Measurement(kernels, saved["calls"], saved["code"], Usage(**saved["usage"]))

    def compile(self, bitcode: Path, arch: str, level: str) -> Measurement:
        module = read_module(self.stock_bin, bitcode)
        llc = [
            str(self.stock_bin / "llc"),
            "-O2" if level in "sz" else f"-O{level}",
            f"-mcpu={arch}",
            str(bitcode),
            "-o",
        ]
        with tempfile.TemporaryDirectory() as folder:
            ptx, binary = Path(folder, "unit.ptx"), Path(folder, "unit.o")
            if is_nvptx(arch):
                usage = run([*llc, ptx, "-mattr=+ptx88"], limits=self.limits).usage
                separate = ["--compile-only"] * bool(CALLS_ANOTHER_FILE.search(ptx.read_text()))
                assembled = run([self.ptxas, "-v", f"-arch={arch}", *separate, ptx, "-o", binary], limits=self.limits)
                usage += assembled.usage
                kernels = self.nvptx_kernels(assembled.output, binary, arch)
            else:
                usage = run([*llc, binary, "-relocation-model=pic", "-filetype=obj"], limits=self.limits).usage
                kernels = self.amdgpu_kernels(binary, arch)
                symbols = run([self.stock_bin / "llvm-nm", "--format=posix", "--radix=d", binary]).output
                sizes = {name: int(size) for name, size in re.findall(r"^(.+) \w \d+ (\d+)$", symbols, re.M)}
                for name, kernel in kernels.items():
                    kernels[name] = replace(kernel, code=sum(sizes.get(each, 0) for each in module.reached(name)))
            code = sum(self.text_sections(binary).values())
        for name, kernel in kernels.items():
            kernels[name] = replace(kernel, calls=module.inlinable_calls(module.reached(name)))
        live = {function for name in kernels for function in module.reached(name)}
        return Measurement(kernels, module.inlinable_calls(live), code, usage)

    def text_sections(self, binary: Path) -> dict[str, int]:
        listing = run([self.stock_bin / "llvm-size", "-A", binary]).output
        return {name: int(size) for name, size in re.findall(r"^\.text\.?(\S*)\s+(\d+)", listing, re.M)}

    def amdgpu_kernels(self, binary: Path, arch: str) -> dict[str, Kernel]:
        notes = run([self.stock_bin / "llvm-readelf", "--notes", binary]).output
        kernels = {}
        for note in re.split(r"^  - ", notes, flags=re.M):
            if name := re.search(r"^    \.name:\s+(?:!str )?'?(.+?)'?$", note, re.M):
                fields = {key: int(value) for key, value in re.findall(r"^    \.(\w+):\s+(\d+)$", note, re.M)}
                kernels[name[1]] = Kernel(
                    scratch=fields["private_segment_fixed_size"],
                    spills=4 * fields["vgpr_spill_count"],
                    registers=fields["vgpr_count"],
                    occupancy=amdgpu_waves(arch, fields["vgpr_count"], fields["sgpr_count"]),
                    calls=0,
                    code=0,
                )
        return kernels

    def nvptx_kernels(self, ptxas_log: str, cubin: Path, arch: str) -> dict[str, Kernel]:
        sections = self.text_sections(cubin)
        kernels = {}
        for entry in ptxas_log.split("Compiling entry function '")[1:]:
            name, registers = entry.partition("'")[0], largest(r"Used (\d+) registers", entry)
            kernels[name] = Kernel(
                scratch=largest(r"(\d+) bytes (?:stack frame|cumulative stack)", entry),
                spills=largest(r"(\d+) bytes spill stores", entry),
                registers=registers,
                occupancy=nvptx_warps(arch, registers),
                calls=0,
                code=sections.get(name, 0),
            )
        return kernels
