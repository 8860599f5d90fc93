"""The target and the kernels of an IR module, read from its text."""

import re
from dataclasses import dataclass
from pathlib import Path

from .process import run

NAME = r'@("[^"]+"|[-\w.$]+)'
GPU_TRIPLES = ("amdgcn", "nvptx")


@dataclass(frozen=True)
class Module:
    triple: str
    arch: str
    ptx_features: list[str]
    kernels: list[str]
    host_variables: list[str]
    has_optnone_kernel: bool


def read_module(stock_bin: Path, path: Path) -> Module:
    text = run([stock_bin / "opt", "-S", "-passes=", path]).output
    groups = dict(re.findall(r"^attributes (#\d+) = (.*)", text, re.M))
    kernels = re.findall(rf"^define [^@]*\b(?:amdgpu|ptx)_kernel\b[^@]*{NAME}(.*)", text, re.M)
    attributes = "".join(groups.get(group, "") for _, tail in kernels for group in re.findall(r"#\d+", tail))
    return Module(
        triple="".join(re.findall(r'^target triple = "(.*)"', text, re.M)),
        arch="".join(re.findall(r'"target-cpu"="([^"]+)"', attributes)[:1]),
        ptx_features=re.findall(r"\+ptx\d+", attributes)[:1],
        kernels=[name.strip('"') for name, _ in kernels],
        host_variables=[name.strip('"') for name in re.findall(rf"^{NAME} = .*\bexternally_initialized\b", text, re.M)],
        has_optnone_kernel=" optnone " in attributes,
    )
