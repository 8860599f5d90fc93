"""Where a configured build keeps what the benchmarks need."""

import argparse
import re
from pathlib import Path


class BuildFolder:
    def __init__(self, path: str) -> None:
        self.root = Path(path).resolve()
        self.bin = self.root / "bin"
        if not (self.bin / "opt").exists():
            raise argparse.ArgumentTypeError(f"{self.root} holds no toolchain; run ./build.sh first")
        settings = dict(re.findall(r"^(\w+):PATH=(.*)", (self.root / "CMakeCache.txt").read_text(), re.M))
        self.stock_bin = Path(settings["GPU_INLINE_STOCK"], "bin")
        self.cache = Path(settings["GPU_INLINE_CACHE"])
        self.llvm_source = (self.root / "llvm-source").resolve()

    @property
    def results(self) -> Path:
        (self.root / "bench").mkdir(exist_ok=True)
        return self.root / "bench"


def add_build_option(parser: argparse.ArgumentParser) -> None:
    default = str(Path(__file__).resolve().parents[1] / "build")
    parser.add_argument("--build", type=BuildFolder, default=default, help="the build folder (default: build)")
