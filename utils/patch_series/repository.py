"""The series as git commits, on a base that holds only the files they touch."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from .patches import ADDS_TRAILER, PATCHES, ROOT, SeriesError, edited_files, read_complete_series, read_series

BASE_TAG = "base"
IDENTITY = {"NAME": "llvm-gpu-inline maintainers", "EMAIL": "maintainers@llvm-gpu-inline.invalid"}
# The user's git settings and any enclosing repository must not shape the result.
ENVIRONMENT = (
    {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    | {f"GIT_{role}_{field}": value for role in ("AUTHOR", "COMMITTER") for field, value in IDENTITY.items()}
)
FORMAT_PATCH = ["format-patch", "--keep-subject", "--zero-commit", "--no-signature", "--always"]


def git(folder: Path, *arguments: str | Path) -> str:
    done = subprocess.run(["git", *arguments], cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)
    if done.returncode:
        raise SeriesError(done.stderr.strip() or done.stdout.strip())
    return done.stdout


def copy_files(files: list[str], origin: Path, destination: Path) -> None:
    for file in files:
        (destination / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(origin / file, destination / file)


def create(source: Path, folder: Path, more: list[str], *, with_new_files: bool = False) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise SeriesError(f"{folder} is not empty. Save and remove it, or name another folder.")
    patches = read_series()
    folder.mkdir(parents=True, exist_ok=True)
    copy_files(edited_files(patches) + more, source, folder)
    git(folder, "init", "--initial-branch=series")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message=Unpatched LLVM")
    git(folder, "tag", BASE_TAG)
    for patch in patches:
        try:
            git(folder, "am", "--keep", "--empty=keep", patch.path)
        except SeriesError as error:
            causes = re.findall(r"^error: (.*)", str(error), re.M) or [str(error)]
            raise SeriesError(
                f"patches/{patch.path.name} does not apply to {source}: {'; '.join(causes)}. "
                "Use an unmodified LLVM tree, or mend the patch (docs/series.md)."
            ) from error
        if with_new_files:
            copy_files(patch.adds, ROOT, folder)
            message = ADDS_TRAILER.sub("", git(folder, "log", "-1", "--format=%B"))
            git(folder, "add", "--all")
            git(folder, "commit", "--amend", f"--message={message}")


def save(folder: Path) -> None:
    if git(folder, "status", "--porcelain"):
        raise SeriesError(f"{folder} has uncommitted changes. Commit them first.")
    if added := git(folder, "diff", "--name-only", "--diff-filter=A", BASE_TAG).split():
        raise SeriesError(
            f"the commits add {', '.join(added)}. Put new files under llvm/ or clang/ in the checkout, "
            "and name LLVM's own files after `series.py edit FOLDER`."
        )
    texts = {}
    for commit in git(folder, "rev-list", "--reverse", f"{BASE_TAG}..").split():
        name = git(folder, "log", "-1", "--format=%f", commit).strip().lower() + ".patch"
        if name in texts:
            raise SeriesError(f"two commits would be saved as {name}. Give each its own subject.")
        text = git(folder, *FORMAT_PATCH, "--stdout", "--unified=1", "-1", commit)
        # Blob hashes would churn every later patch to the same file.
        texts[name] = re.sub(r"^index \w+\.\.\w+.*\n", "", text, flags=re.M)
    for patch in read_series():
        if patch.path.name not in texts:
            patch.path.unlink()
    for name, text in texts.items():
        (PATCHES / name).write_text(text, encoding="utf-8")
    (PATCHES / "series").write_text("".join(f"{name}\n" for name in texts), encoding="utf-8")


def export(source: Path, folder: Path) -> None:
    read_complete_series()
    with tempfile.TemporaryDirectory() as work:
        create(source, Path(work), [], with_new_files=True)
        for stale in folder.glob("[0-9][0-9][0-9][0-9]-*.patch"):
            stale.unlink()
        # `git am -3` finds a file by its hash, and a short one may be ambiguous in llvm-project.
        git(Path(work), *FORMAT_PATCH, "--full-index", f"--output-directory={folder}", BASE_TAG)
