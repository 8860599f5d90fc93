"""Turn a line as a project writes it into arguments for clang."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from ..process import MeasureError

COMPILER = re.compile(
    r"(.*-)?((amd)?clang(\+\+)?|hipcc(\.\w+)?|nvcc(_wrapper)?|(mpi)?(cc|CC|cxx|c\+\+)|g(cc|\+\+))(-[\d.]+)?"
)
LAUNCHERS = ("ccache", "sccache", "distcc", "icecc", "buildcache", "env", "cmake")
ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=.*", re.S)
SHELL_OPERATOR = re.compile(r"&&|\|\|?|;|[12&]?>.*")
HIPCC_SOURCES = (".cpp", ".cxx", ".cc", ".C", ".cu", ".hip")
TAKES_A_FILE = ("-o", "-include", "-MF", "-MT", "-MQ", "-D")
GPU_WORD = re.compile(
    r"--?(offload-|cuda-gpu-arch|hip-link|fopenmp-targets|config).*|(-x)?(hip|cuda?|cl|clcpp)"
    r"|(--target=)?(amdgcn|nvptx).*|[^-].*\.(cuh?|hip|cl|clcpp)"
)


@dataclass(frozen=True)
class Command:
    compiler: str
    arguments: list[str]
    folder: Path = Path()
    variables: dict[str, str | None] = field(default_factory=dict)  # None unsets.

    @property
    def driver(self) -> str:
        return "clang++" if re.search(r"\+\+|hipcc|cxx|CC", self.compiler) else "clang"

    @property
    def environment(self) -> dict[str, str]:
        return {name: value for name, value in {**os.environ, **self.variables}.items() if value is not None}

    @property
    def may_use_gpu(self) -> bool:
        """A host compiler's flags need not be clang's, so clang cannot be asked about every line."""
        return any(GPU_WORD.fullmatch(word) for word in [self.compiler, *self.arguments])


def expand_response_files(arguments: Sequence[str], folder: Path, depth: int = 8) -> list[str]:
    expanded = []
    for argument in arguments:
        if depth and argument.startswith("@") and (file := folder / argument[1:]).is_file():
            expanded += expand_response_files(shlex.split(file.read_text(encoding="utf-8-sig")), folder, depth - 1)
        else:
            expanded.append(argument)
    return expanded


def find_compiler(words: Sequence[str]) -> int:
    def is_compiler(at: int) -> bool:
        return at < len(words) and not ASSIGNMENT.match(words[at]) and bool(COMPILER.fullmatch(Path(words[at]).name))

    # A launcher may be handed the compiler that it stands in for, as Kokkos's is.
    known = (at for at in range(len(words)) if is_compiler(at) and not is_compiler(at + 1))
    other = (at for at, word in enumerate(words) if not ASSIGNMENT.match(word) and Path(word).name not in LAUNCHERS)
    at = next(known, next(other, None))
    if at is None or not words[at].strip():
        raise MeasureError("the command names no compiler")
    if words[at].startswith("-"):
        raise MeasureError("the command must start with the compiler, such as clang++")
    return at


def read_launchers(words: Sequence[str], folder: Path) -> tuple[Path, dict[str, str | None]]:
    """Of all that stands before the compiler, only the folder and the environment affect the code."""
    variables: dict[str, str | None] = {}
    for previous, word in zip(["", *words], words):
        if ASSIGNMENT.match(word):
            name, _, variables[name] = word.partition("=")
        elif previous in ("-u", "--unset") or word.startswith("--unset="):
            variables[word.removeprefix("--unset=")] = None
        elif previous in ("cd", "-C", "--chdir", "chdir") or word.startswith("--chdir="):
            folder /= word.removeprefix("--chdir=")
    return folder, variables


def as_hipcc_would(arguments: list[str], environment: dict[str, str]) -> list[str]:
    arguments = [re.sub(r"^--amdgpu-target=", "--offload-arch=", word) for word in arguments]
    links = not {"-c", "-S", "-E", "--genco"} & set(arguments)
    for stage in ["COMPILE", *["LINK"] * links]:
        arguments += shlex.split(environment.get(f"HIPCC_{stage}_FLAGS_APPEND", ""))
    if "HCC_AMDGPU_TARGET" in environment and not any(word.startswith("--offload-arch") for word in arguments):
        arguments.append(f"--offload-arch={environment['HCC_AMDGPU_TARGET']}")

    result, names_language = ["-O3", *["--hip-link"] * links], False
    for previous, word in zip(["", *arguments], arguments):
        names_language |= word.startswith("-x")
        if word.endswith(HIPCC_SOURCES) and not (names_language or word.startswith("-") or previous in TAKES_A_FILE):
            result += ["-xhip", word, *["-xnone"] * links]
        elif word == "--genco":
            result += ["--offload-device-only", "-c"]
        elif not word.startswith("--hipcc-"):
            result.append(word)
    return result


def parse_command(words: Sequence[str], folder: Path) -> Command:
    at = find_compiler(words)
    folder, variables = read_launchers(words[:at], folder)
    if not folder.is_dir():
        raise MeasureError(f"its folder {folder} does not exist")
    arguments = expand_response_files(
        [*takewhile(lambda word: not SHELL_OPERATOR.fullmatch(word), words[at + 1 :])], folder
    )
    command = Command(Path(words[at]).name, arguments, folder, variables)
    if "hipcc" in command.compiler:
        return Command(command.compiler, as_hipcc_would(arguments, command.environment), folder, variables)
    return command
