"""Inline random call graphs for both targets, and check what must hold of each."""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

from ..gpu_measure.process import MeasureError
from .generator import generate
from .program import TRIPLES, to_ir
from .properties import Trial, ViolationError


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m utils.fuzz", description=__doc__)
    parser.add_argument("--opt", type=Path, default=Path("build/bin/opt"))
    parser.add_argument("--stock-opt", type=Path, default=Path("/usr/lib/llvm-22/bin/opt"))
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--print", choices=list(TRIPLES), help="only print the first seed's IR for this target")
    args = parser.parse_args()
    if args.print:
        print(to_ir(generate(args.first_seed), args.print))
        return 0

    def passes(job: tuple[int, str]) -> bool:
        seed, target = job
        try:
            with tempfile.TemporaryDirectory() as folder:
                Trial(args.opt, args.stock_opt, seed, target, Path(folder)).check()
        except (MeasureError, ViolationError) as error:
            print(f"seed {seed}, {target}: {error}", flush=True)
            return False
        return True

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, product(range(args.first_seed, args.first_seed + args.seeds), TRIPLES)))
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
