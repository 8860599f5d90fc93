"""Take a unit's optimised IR through the stock back end, which both sides share."""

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

# The driver supplies these four.
CALLS_ANOTHER_FILE = re.compile(r"^\.extern \.func (?!.*\b(vprintf|malloc|free|__assertfail)$)", re.M)


@dataclass(frozen=True)
class Backend:
    reader: Reader
    limits: Limits
    cache: Path | None

    def measure(self, bitcode: Path, arch: str, level: str) -> Measurement:
        tool = self.reader.toolkit.root / "bin/ptxas" if is_nvptx(arch) else self.reader.stock_bin / "llc"
        versions = run([tool, "--version"]).output
        key = hashlib.sha256(f"{arch} {level} {versions}".encode() + bitcode.read_bytes()).hexdigest()
        with tempfile.TemporaryDirectory() as temporary:
            entry = (self.cache or Path(temporary)) / key
            binary, log = entry / "unit.o", entry / "log.json"
            fill_once(entry, lambda: log.write_text(json.dumps(asdict(self.compile(bitcode, arch, level, binary)))))
            saved = json.loads(log.read_text())
            _, measurement = self.reader.read_elf(Elf(binary.read_bytes()), saved["output"])
        return measurement.after(Usage(**saved["usage"]))

    def compile(self, bitcode: Path, arch: str, level: str, binary: Path) -> Finished:
        llc = [str(self.reader.stock_bin / "llc"), "-O2" if level in "sz" else f"-O{level}", f"-mcpu={arch}"]
        if not is_nvptx(arch):
            return run([*llc, bitcode, "-relocation-model=pic", "-filetype=obj", "-o", binary], limits=self.limits)
        with tempfile.NamedTemporaryFile(suffix=".ptx") as file:
            ptx = Path(file.name)
            usage = run([*llc, bitcode, "-mattr=+ptx88", "-o", ptx], limits=self.limits).usage
            separate = ["--compile-only"] * bool(CALLS_ANOTHER_FILE.search(ptx.read_text()))
            assembled = self.reader.toolkit.assemble(ptx, arch, binary, *separate, limits=self.limits)
        return Finished(assembled.output, usage + assembled.usage)
