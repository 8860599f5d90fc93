"""Turn what the user names into jobs: IR files, compile databases, or a compile line."""

import json
import shlex
from dataclasses import dataclass
from pathlib import Path

from ..process import MeasureError

IR_SUFFIXES = (".ll", ".bc")


@dataclass(frozen=True)
class Job:
    name: str
    folder: Path
    ir: Path | None = None
    command: tuple[str, ...] = ()
    fault: str = ""  # Why it cannot be run.


def database_job(entry: object, number: int, database: Path) -> Job:
    name = f"{database}, entry {number}"
    if not isinstance(entry, dict) or not (entry.get("arguments") or entry.get("command")):
        return Job(name, database.parent, fault='it has neither "arguments" nor "command"')
    name = str(entry.get("file", name))
    try:
        command = tuple(map(str, entry.get("arguments") or shlex.split(str(entry["command"]))))
    except (TypeError, ValueError) as error:
        return Job(name, database.parent, fault=f"its command is malformed: {error}")
    return Job(name, database.parent / str(entry.get("directory", "")), command=command)


def read_jobs(path: Path) -> list[Job]:
    if path.is_dir():
        path /= "compile_commands.json"
    if not path.is_file():
        return [Job(str(path), Path(), fault="no such file")]
    if path.suffix.lower() in IR_SUFFIXES:
        return [Job(str(path), Path(), ir=path)]
    if path.suffix.lower() != ".json":
        raise MeasureError(f"{path} is not .ll, .bc or .json; for source code, put its compile line after --")
    try:
        entries = json.loads(path.read_bytes())
    except ValueError as error:
        raise MeasureError(f"{path} is not valid JSON: {error}") from error
    if not isinstance(entries, list) or not entries:
        raise MeasureError(f"{path} holds no list of compile commands")
    return [database_job(entry, number, path) for number, entry in enumerate(entries, 1)]
