"""The target and the call graph of an IR module, read from its text."""

import re
from dataclasses import dataclass
from pathlib import Path

from .process import run

NAME = r'@("[^"]+"|[-\w.$]+)'


@dataclass(frozen=True)
class Module:
    triple: str
    arch: str
    kernels: list[str]
    callees: dict[str, list[str]]  # One entry per call site of a defined function.
    noinline: set[str]
    host_variables: list[str]

    def reached(self, kernel: str) -> set[str]:
        found, pending = {kernel}, [kernel]
        while pending:
            new = set(self.callees[pending.pop()]) - found
            found |= new
            pending += new
        return found

    def inlinable_calls(self, functions: set[str]) -> int:
        return sum(callee not in self.noinline for caller in functions for callee in self.callees[caller])


def read_module(stock_bin: Path, path: Path) -> Module:
    text = run([stock_bin / "opt", "-S", "-passes=", path]).output
    groups = dict(re.findall(r"^attributes (#\d+) = (.*)", text, re.M))
    kernels, calls, noinline, archs = [], {}, set(), []
    for lead, quoted, tail, body in re.findall(rf"^define ([^@]*){NAME}(.*)\n((?:.*\n)*?)^}}", text, re.M):
        name = quoted.strip('"')
        calls[name] = [callee.strip('"') for callee in re.findall(rf"\b(?:call|invoke) [^@\n]*{NAME}\(", body)]
        attributes = "".join(groups.get(group, "") for group in re.findall(r"#\d+", tail))
        if re.search(r"\bnoinline\b", attributes):
            noinline.add(name)
        if re.search(r"\b(amdgpu|ptx)_kernel\b", lead):
            kernels.append(name)
            archs += re.findall(r'"target-cpu"="([^"]+)"', attributes)
    triple = "".join(re.findall(r'^target triple = "(.*)"', text, re.M))
    callees = {name: [callee for callee in sites if callee in calls] for name, sites in calls.items()}
    variables = [name.strip('"') for name in re.findall(rf"^{NAME} = .*\bexternally_initialized\b", text, re.M)]
    return Module(triple, archs[0] if archs else "", kernels, callees, noinline, variables)
