"""The compiler under test, and the stock tools that judge it."""

from dataclasses import dataclass
from pathlib import Path

from ..gpu_measure.process import Limits, run

RUNTIME = Path(__file__).resolve().parent / "runtime"
SOURCE_FLAGS = ["-std=c++23", "-w", "-fno-exceptions", f"-I{RUNTIME}"]
# Far above what a batch needs: only a hang or a blow-up meets these.
LIMITS = Limits(seconds=120, megabytes=8000)


@dataclass(frozen=True)
class Toolchain:
    tested_bin: Path
    stock_bin: Path

    def tested(self, tool: str, *arguments: str | Path) -> str:
        return run([self.tested_bin / tool, *arguments], limits=LIMITS).output

    def stock(self, tool: str, *arguments: str | Path) -> str:
        return run([self.stock_bin / tool, *arguments], limits=LIMITS).output
