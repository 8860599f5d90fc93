"""Turn what the user names into jobs: IR files, compile databases, or a command."""

from __future__ import annotations

import json
import shlex
from dataclasses import dataclass
from pathlib import Path

from ..process import MeasureError

IR_SUFFIXES = (".ll", ".bc")
GPU_SUFFIXES = (".cu", ".hip", ".cl", ".clcpp")
SOURCE_SUFFIXES = (*GPU_SUFFIXES, ".c", ".cc", ".cpp", ".cxx", *IR_SUFFIXES)


@dataclass(frozen=True)
class Job:
    name: str
    folder: Path = Path()
    command: tuple[str, ...] = ()
    ir: Path | None = None
    built: tuple[Path, Path] | None = None
    in_database: bool = False  # Most of a project's files hold no kernel, and that is no fault.
    fault: str = ""  # Why it cannot be run.

    @property
    def may_be_host_file(self) -> bool:
        return self.in_database and not self.name.endswith(GPU_SUFFIXES)


def command_job(command: list[str]) -> Job:
    sources = [word for word in command[1:] if word.endswith(SOURCE_SUFFIXES) and not word.startswith("-")]
    name = f"{sources[0]} and {len(sources) - 1} more" if len(sources) > 3 else " ".join(sources)
    return Job(name or "the compile line", command=tuple(command))


def database_job(entry: object, number: int, database: Path) -> Job:
    name = f"{database}, entry {number}"
    if not isinstance(entry, dict) or not (entry.get("arguments") or entry.get("command")):
        return Job(name, fault='it has neither "arguments" nor "command"')
    name, words = str(entry.get("file", name)), entry.get("arguments") or entry["command"]
    try:
        command = tuple(shlex.split(words) if isinstance(words, str) else map(str, words))
    except (TypeError, ValueError) as error:
        return Job(name, fault=f"its command is malformed: {error}")
    return Job(name, database.parent / str(entry.get("directory") or ""), command, in_database=True)


def read_jobs(path: Path) -> list[Job]:
    if path.is_dir():
        path /= "compile_commands.json"
    if not path.is_file():
        return [Job(str(path), fault="no such file")]
    if path.suffix.lower() in IR_SUFFIXES:
        return [Job(str(path), ir=path)]
    if path.suffix.lower() != ".json":
        raise MeasureError(
            f"{path} is not .ll, .bc or .json; for source code, put its command after --, and for binaries use --built"
        )
    try:
        entries = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise MeasureError(f"{path} is not valid JSON: {error}") from error
    if not isinstance(entries, list) or not entries:
        raise MeasureError(f"{path} holds no list of compile commands")
    return [database_job(entry, number, path) for number, entry in enumerate(entries, 1)]
