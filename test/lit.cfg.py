# Runs both this folder and the patched llvm/test, whose own configuration needs a whole LLVM build.

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import lit.formats

config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = {".ll", ".test", ".cu", ".hip", ".cl", ".c", ".cpp"}
config.excludes = {"Inputs"}
config.target_triple = config.host_triple = "x86_64-pc-linux-gnu"
config.targets = {"AMDGPU", "NVPTX", "X86"}

config.available_features.update(config.build_features.split(";"), ["x86_64-linux", "system-linux"])
config.available_features.update(f"{target.lower()}-registered-target" for target in config.targets)
config.available_features.update(tool for tool in ("ptxas", "nvcc", "nvlink") if shutil.which(tool))
if "with assertions" in subprocess.check_output([Path(config.our_bin, "opt"), "--version"], text=True):
    config.available_features.add("asserts")
if "benchmarks" in lit_config.params:
    config.available_features.add("benchmarks")
if Path(config.our_bin, "clang").exists():
    config.available_features.add("clang")
if Path(config.stock_bin, "clang").exists():
    config.available_features.add("stock")
runtimes = ("libc++.so", "libc++abi.so", "libomp.so", "libomptarget.so", "clang/*/lib/linux/libclang_rt.asan*")
if all(any(Path(config.stock_bin, "../lib").glob(runtime)) for runtime in runtimes):
    config.available_features.add("runtimes")

config.environment["PATH"] = os.pathsep.join([config.our_bin, config.stock_bin, os.environ["PATH"]])
config.environment["PYTHONPATH"] = config.project_root
config.environment["HOME"] = os.environ.get("HOME", "")

paths = {
    "%stock": config.stock_bin,
    "%root": config.project_root,
    "%build": config.build_root,
    "%python": sys.executable,
    "%cmake": config.cmake,
}
config.substitutions += [(name, shlex.quote(path)) for name, path in paths.items()]
config.substitutions.append(("%clang_cc1", "clang -cc1 -nostdsysteminc"))
compare = "gpu-inline-compare"
if "nvcc" in config.available_features:
    toolkit = subprocess.check_output([sys.executable, "-m", "utils.cuda_toolkit"], cwd=config.project_root, text=True)
    config.substitutions.append(("%toolkit", shlex.quote(toolkit.strip())))
    compare += f" --cuda-path={shlex.quote(toolkit.strip())}"
config.substitutions.append(("%compare", compare))
bare = "-O3 --cuda-device-only -nogpuinc -nogpulib"
config.substitutions += [
    ("%hip", f"-x hip --offload-arch=gfx90a {bare}"),
    ("%cuda", f"-x cuda --offload-arch=sm_80 -Wno-unknown-cuda-version {bare}"),
]
# LLVM's tests use their paths unquoted.
if " " in config.test_source_root + config.test_exec_root:
    config.substitutions += [(f"%{letter}", f"'%{letter}'") for letter in "sSpt"]
