"""Make a user's compile line give device bitcode, and write nothing else."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from ..process import MeasureError, run

LAUNCHERS = ("ccache", "sccache", "distcc")
# The arguments of clang -cc1 that choose or name an output, with how many values follow each.
OUTPUT_ARGUMENTS = {
    r"-o|-MT|-MQ|-dependency-(file|dot)|-serialize-diagnostic-file|-opt-record-(file|format|passes)": 1,
    r"-split-dwarf-(file|output)|-stack-usage-file|-header-include-file|-diagnostic-log-file": 1,
    r"-module-dependency-dir|-dumpdir": 1,
    r"-S|-E|-fsyntax-only|-emit-(obj|llvm|llvm-bc|pch)|-M[PGV]|-sys-header-deps|-module-file-deps": 0,
    r"-(ftime-trace|stats-file|save-temps|fthin-link-bitcode|coverage-(notes|data)-file)(=.*)?": 0,
    # Each file is measured as a whole program.
    r"-flto(=.*|-unit)?": 0,
}
# The driver acts on these by itself, or makes several jobs of one.
DRIVER_OUTPUTS = {r"-MJ|-gen-cdb-fragment-path": 1, r"-MJ.+|--?save-temps(=.*)?|-fembed-bitcode.*": 0}


@dataclass(frozen=True)
class DeviceJob:
    """One run of clang -cc1."""

    arguments: list[str]
    arch: str
    level: str


def without(arguments: list[str], unwanted: dict[str, int]) -> list[str]:
    kept, rest = [], iter(arguments)
    for argument in rest:
        values = next((count for pattern, count in unwanted.items() if re.fullmatch(pattern, argument)), None)
        if values is None:
            kept.append(argument)
        for _ in range(values or 0):
            next(rest, None)
    return kept


def value_of(option: str, arguments: list[str]) -> str:
    return arguments[arguments.index(option) + 1] if option in arguments else ""


def expand_response_files(arguments: list[str], folder: Path, depth: int = 8) -> list[str]:
    expanded = []
    for argument in arguments:
        if depth and argument.startswith("@") and (file := folder / argument[1:]).is_file():
            expanded += expand_response_files(shlex.split(file.read_text(encoding="utf-8-sig")), folder, depth - 1)
        else:
            expanded.append(argument)
    return expanded


def device_jobs(clang: Path, command: tuple[str, ...], folder: Path) -> list[DeviceJob]:
    """Ask our driver what it would run, whichever compiler the line names."""
    compiler, *arguments = command[1:] if Path(command[0]).name in LAUNCHERS and command[1:] else command
    if compiler.startswith("-"):
        raise MeasureError("the compile line must start with the compiler, such as clang++")
    if Path(compiler).name == "nvcc":
        raise MeasureError("this is a command for nvcc; configure the project with clang as its CUDA compiler")
    mode = ["--driver-mode=g++"] * bool(re.search(r"\+\+|hipcc", Path(compiler).name))
    arguments = without(expand_response_files(arguments, folder), DRIVER_OUTPUTS)
    listing = run([clang, *mode, "-###", *arguments], cwd=folder).output

    jobs = []
    for line in re.findall(r'^ "[^"]*" ("-cc1" .*)', listing, re.M):
        job = [re.sub(r"\\(.)", r"\1", word) for word in re.findall(r'"((?:[^"\\]|\\.)*)"', line)]
        if not value_of("-triple", job).startswith(("amdgcn", "nvptx")):
            continue
        if "-fopenmp-host-ir-file-path" in job:
            raise MeasureError("OpenMP kernels are finished at link time; link with -save-temps and name the .bc file")
        if not (arch := value_of("-target-cpu", job)):
            raise MeasureError("the line names no GPU; add --offload-arch, -mcpu or -march")
        levels = [word[2:] for word in job if re.fullmatch(r"-O([0-3sz]|fast)", word)]
        default = "2" if value_of("-x", job) in ("cl", "clcpp") else "0"
        jobs.append(DeviceJob(without(job, OUTPUT_ARGUMENTS), arch, [default, *levels][-1].replace("fast", "3")))
    if not jobs:
        raise MeasureError("it has no GPU code: the line compiles for neither amdgcn nor nvptx")
    return jobs


def without_our_knobs(arguments: list[str]) -> list[str]:
    """A line written for the patched clang may set knobs that stock would reject."""
    ours = r"--?(gpu|nvptx)-inline-.*|--?amdgpu-inline-(?!max-bb|arg-alloca-).*"
    dropped = {at + step for at, word in enumerate(arguments) if re.fullmatch(ours, word) for step in (-1, 0)}
    return [word for at, word in enumerate(arguments) if at not in dropped]
