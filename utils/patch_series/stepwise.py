"""Build and test the series after each patch, in a copy of the checkout that grows by one patch at a time."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from .patches import ROOT, SeriesError, new_files, read_complete_series
from .repository import copy_files
from .tree import write_if_changed

# Each unit is compiled several times and hardly run, so have clang leave it unoptimized.
ENVIRONMENT = os.environ | {"CCC_OVERRIDE_OPTIONS": "#O0"}


def set_new_files(folder: Path, contents: dict[str, bytes]) -> None:
    """Leaves unchanged files alone, so that they are not compiled again."""
    for path in [*folder.glob("clang/**/*"), *folder.glob("llvm/**/*")]:
        if path.is_file() and str(path.relative_to(folder)) not in contents:
            path.unlink()
    for file, content in contents.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        write_if_changed(folder / file, content)


def check(source: Path, folder: Path, first: int) -> None:
    patches = read_complete_series()
    if not 1 <= first <= len(patches):
        raise SeriesError(f"--first must be from 1 to {len(patches)}.")
    mark = folder / ".stepwise"
    if any(folder.glob("*")) and not mark.exists():
        raise SeriesError(f"{folder} was not made by this command. Name another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    mark.touch()
    for part in ("cmake", "patches", "test", "utils"):
        shutil.copytree(ROOT / part, folder / part, dirs_exist_ok=True)
    copy_files(["CMakeLists.txt", "LICENSE.TXT"], ROOT, folder)
    contents = {file: (ROOT / file).read_bytes() for file in new_files()}

    for number in range(first, len(patches) + 1):
        applied = patches[:number]
        set_new_files(folder, {file: contents[file] for patch in applied for file in patch.adds})
        (folder / "patches/series").write_text("".join(f"{patch.path.name}\n" for patch in applied), encoding="utf-8")
        name, log = applied[-1].path.stem, folder / f"{number}.log"
        with log.open("w") as output:
            for command in (
                ["cmake", "-S.", "-Bbuild", "-GNinja", f"-DGPU_INLINE_LLVM_SOURCE={source}"],
                ["cmake", "--build", "build", "--target", "check-in-tree"],
            ):
                if subprocess.run(command, cwd=folder, env=ENVIRONMENT, stdout=output, stderr=output).returncode:
                    raise SeriesError(f"patch {number}, {name}, fails. See {log}.")
        passed = re.findall(r"^ *Passed *: *(\d+)", log.read_text(), re.M)[-1]
        print(f"{number:2} {passed:>4} tests pass  {name}", flush=True)
