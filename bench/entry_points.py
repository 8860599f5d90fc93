"""Time each way into the inliner beside stock, from source, on a small and a large input."""

import argparse
import sys
import tempfile
from functools import partial
from pathlib import Path

from utils.gpu_measure.process import MeasureError, Usage, run
from utils.gpu_measure.table import markdown_table

from .build_folder import add_build_option
from .corpus.packages import Packages
from .corpus.units import Corpus, Unit
from .timing import best_of

ROOT = Path(__file__).resolve().parents[1]
OPENMP = [
    *("clang", "-O3", "-fopenmp", "--offload-arch=gfx90a", "-nogpulib", "-nogpuinc", "-fPIC", "-shared", "-nostdlib"),
    *("-Xoffload-linker", "--unresolved-symbols=ignore-all"),
]


def through_clang(corpus: Corpus, unit: Unit) -> list[str]:
    return ["clang", "-O3", *corpus.compile_flags(unit), "-c"]


def through_opt(corpus: Corpus, unit: Unit) -> list[str]:
    return ["opt", "-O3", f"-mcpu={unit.arch}", str(corpus.bitcode(unit, "3"))]


def through_linker(corpus: Corpus, unit: Unit) -> list[str]:
    """Compile for LTO, and link."""
    target = {
        "hip": ["--target=amdgcn-amd-amdhsa", f"-mcpu={unit.arch}"],
        "cuda": ["--target=nvptx64-nvidia-cuda", f"-march={unit.arch}"],
    }[corpus.language]
    return ["clang", *target, "-O3", "-flto", "-nogpulib", "-w", str(corpus.bitcode(unit, "3"))]


def openmp_regions(path: Path, count: int) -> list[str]:
    regions = "".join(
        f"void run{n}(int *data) {{\n#pragma omp target is_device_ptr(data)\nCHECK_RANGE(data + {n});\n}}\n"
        for n in range(count)
    )
    header = '#pragma omp begin declare target\n#include "check.h"\n#pragma omp end declare target\n'
    path.write_text(header + regions)
    return [*OPENMP, "-DDEVICE=", f"-I{ROOT}/test/entry-points/Inputs", str(path)]


def commands(amd: Corpus, nvidia: Corpus, folder: Path) -> list[tuple[str, str, list[str]]]:
    """Each way in, with the name of an input and the command. The small input comes first."""
    ways = [
        ("opt, amdgcn", amd, through_opt, "boost_ratio.hip cycles_background.hip"),
        ("opt, nvptx", nvidia, through_opt, "boost_ratio.cuda cycles_background.cuda"),
        ("HIP", amd, through_clang, "boost_ratio.hip hashcat_office2007.hip"),
        ("CUDA", nvidia, through_clang, "boost_ratio.cuda hashcat_office2007.cuda"),
        ("OpenCL", amd, through_clang, "darktable_liquify.cl hashcat_pbkdf2sha1.cl"),
        ("C++, amdgcn", amd, through_clang, "libc_scale.cxx libc_parse.cxx"),
        ("C++, nvptx", nvidia, through_clang, "libc_scale.cxx libc_parse.cxx"),
        ("LTO in ld.lld", amd, through_linker, "boost_ratio.hip hashcat_office2007.hip"),
        ("LTO in clang-nvlink-wrapper", nvidia, through_linker, "boost_ratio.cuda hashcat_office2007.cuda"),
    ]
    found = []
    for way, corpus, command, labels in ways:
        units = {unit.label: unit for unit in corpus.core() + corpus.held_out()}
        found += [(way, label, command(corpus, units[label])) for label in labels.split()]
    return found + [
        ("OpenMP through clang-linker-wrapper", f"{count} regions", openmp_regions(folder / f"{count}.c", count))
        for count in (2, 200)
    ]


def time_tool(tools: Path, command: list[str], output: Path) -> Usage:
    return run([tools / command[0], *command[1:], "-o", output]).usage


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m bench.entry_points", description=__doc__)
    add_build_option(parser)
    build = parser.parse_args().build
    packages = Packages(build.cache / "corpus", build.stock_bin)
    packages.fetch()
    amd, nvidia = (Corpus(packages, build.llvm_source, arch) for arch in ("gfx90a", "sm_90"))

    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for way, name, command in commands(amd, nvidia, Path(folder)):
            print(f"{way}: {name}", file=sys.stderr)
            stock, ours = (
                best_of(partial(time_tool, tools, command, Path(folder, "output"))).seconds
                for tools in (build.stock_bin, build.bin)
            )
            rows.append(
                {"way in": way, "input": name, "stock, s": f"{stock:.2f}", "ours / stock": f"{ours / stock:.2f}"}
            )
    (build.results / "entry-points.md").write_text(markdown_table(rows))
    print(markdown_table(rows))


if __name__ == "__main__":
    try:
        main()
    except MeasureError as error:
        sys.exit(f"error: {error}")
