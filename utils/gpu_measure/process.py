"""Run a tool, without a shell, and report what it used."""

from __future__ import annotations

import os
import re
import resource
import signal
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Union

Command = Sequence[Union[str, Path]]


class MeasureError(Exception):
    """Something could not be measured; the message names the cause."""


@dataclass(frozen=True)
class Usage:
    seconds: float = 0
    megabytes: int = 0

    def __add__(self, later: Usage) -> Usage:
        return Usage(self.seconds + later.seconds, max(self.megabytes, later.megabytes))


@dataclass(frozen=True)
class Limits:
    seconds: int
    megabytes: int


@dataclass(frozen=True)
class Finished:
    output: str
    usage: Usage


def describe_failure(status: int, output: str) -> str:
    if status == -signal.SIGXCPU:
        return "ran out of time"
    if errors := re.findall(r"^.*(?:\b(?:error|fatal) *:|Assertion\b|Unknown command line).*", output, re.M | re.I):
        return f"failed: {errors[0]}"
    return f"was killed by {signal.Signals(-status).name}" if status < 0 else f"failed: {output.strip()[-300:]}"


def run(
    command: Command, *, cwd: Path | None = None, limits: Limits | None = None, env: Mapping[str, str] | None = None
) -> Finished:
    """Return the merged output, CPU seconds and peak memory of a command that must succeed."""
    tool = Path(command[0]).name
    if limits:
        # Linux starts a child's peak memory at its parent's, and a benchmark's own grows as it runs.
        Path("/proc/self/clear_refs").write_text("5")
    try:
        child = subprocess.Popen(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
    except (OSError, ValueError) as error:
        raise MeasureError(f"cannot run {tool}: {error}") from error
    with child:
        if limits:
            resource.prlimit(child.pid, resource.RLIMIT_CPU, (limits.seconds, limits.seconds + 5))
            resource.prlimit(child.pid, resource.RLIMIT_AS, (limits.megabytes << 20,) * 2)
        assert child.stdout
        output = child.stdout.read()
        _, status, used = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise MeasureError(f"{tool} {describe_failure(child.returncode, output)}")
    return Finished(output, Usage(used.ru_utime + used.ru_stime, used.ru_maxrss // 1024))
