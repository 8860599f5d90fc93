"""Take a unit's optimised IR through a back end."""

import functools
import hashlib
import json
import re
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path

from utils.gpu_measure.elf import Elf
from utils.gpu_measure.figures import Measurement, is_nvptx
from utils.gpu_measure.process import Finished, Limits, Usage, run
from utils.gpu_measure.reader import Reader

from .packages import fill_once

NVPTX_FLAGS = ["-mattr=+ptx88"]
AMDGPU_FLAGS = ["-relocation-model=pic", "-filetype=obj", "-stack-size-section"]
# The driver supplies these four.
CALLS_ANOTHER_FILE = re.compile(r"^\.extern \.func (?!.*\b(vprintf|malloc|free|__assertfail)$)", re.M)


@functools.cache
def fingerprint(tool: Path) -> str:
    with tool.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@dataclass(frozen=True)
class Backend:
    reader: Reader
    limits: Limits
    cache: Path | None

    def measure(self, llc: Path, bitcode: Path, arch: str, level: str) -> Measurement:
        tools = [llc, self.reader.toolkit.root / "bin/ptxas"] if is_nvptx(arch) else [llc]
        versions = [fingerprint(tool) for tool in tools]
        flags = ["-O2" if level in "sz" else f"-O{level}", f"-mcpu={arch}"]
        flags += NVPTX_FLAGS if is_nvptx(arch) else AMDGPU_FLAGS
        key = hashlib.sha256(f"{flags} {versions}".encode() + bitcode.read_bytes()).hexdigest()
        with tempfile.TemporaryDirectory() as temporary:
            entry = (self.cache or Path(temporary)) / key
            binary, log = entry / "unit.o", entry / "log.json"
            command = [str(llc), *flags, str(bitcode)]
            fill_once(entry, lambda: log.write_text(json.dumps(asdict(self.compile(command, arch, binary)))))
            saved = json.loads(log.read_text())
            _, measurement = self.reader.read_elf(Elf(binary.read_bytes()), saved["output"])
        return measurement.after(Usage(**saved["usage"]))

    def compile(self, llc: list[str], arch: str, binary: Path) -> Finished:
        if not is_nvptx(arch):
            return run([*llc, "-o", binary], limits=self.limits)
        with tempfile.NamedTemporaryFile(suffix=".ptx") as file:
            ptx = Path(file.name)
            usage = run([*llc, "-o", ptx], limits=self.limits).usage
            separate = ["--compile-only"] * bool(CALLS_ANOTHER_FILE.search(ptx.read_text()))
            assembled = self.reader.toolkit.assemble(ptx, arch, binary, *separate, limits=self.limits)
        return Finished(assembled.output, usage + assembled.usage)
