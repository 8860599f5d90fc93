"""A patched view of an LLVM tree that costs no copy and leaves the tree alone.

Patched files are real. Everything else is a link: to the checkout for our new
files, and otherwise to the source, as high up as possible.
"""

import tempfile
from pathlib import Path

from . import repository
from .patches import ROOT, SeriesError, edited_files, new_files, read_series


def link(path: Path, target: Path) -> None:
    if not path.is_symlink() or path.readlink() != target:
        path.unlink(missing_ok=True)
        path.symlink_to(target)


def write_if_changed(path: Path, content: bytes) -> None:
    if path.is_symlink():
        path.unlink()
    if not path.exists() or path.read_bytes() != content:
        path.write_bytes(content)


def mirror(source: Path, view: Path, folder: Path, own_folders: set[Path], own_files: set[Path]) -> None:
    """Make view/folder real, and bring what the series leaves alone in line with the source."""
    if (view / folder).is_symlink():
        (view / folder).unlink()
    (view / folder).mkdir(parents=True, exist_ok=True)
    names = {path.name for root in (source, view) for path in (root / folder).glob("*")} - {".git"}
    for entry in {folder / name for name in names} | {own for own in own_folders if own.parent == folder}:
        path, original = view / entry, source / entry
        is_real = path.exists() and not path.is_symlink()
        if entry in own_files:
            continue
        if entry in own_folders or (is_real and path.is_dir()):
            mirror(source, view, entry, own_folders, own_files)
        elif not original.exists():
            path.unlink()
        elif is_real:
            # No longer patched. A link would show an old time stamp and rebuild nothing.
            write_if_changed(path, original.read_bytes())
        else:
            link(path, original)


def stage(source: Path, view: Path) -> None:
    mark = view.with_name(view.name + ".staged")
    if view.exists() and not mark.exists():
        raise SeriesError(f"{view} was not made by this command. Remove it, or name another folder.")
    edited, added = edited_files(read_series()), new_files()
    if present := [file for file in added if (source / file).exists()]:
        raise SeriesError(f"{source} already has {present[0]}. Use an unpatched LLVM tree.")

    with tempfile.TemporaryDirectory() as work:
        repository.create(source, Path(work), [])
        mark.touch()
        own_files = {Path(file) for file in edited + added}
        own_folders = {folder for file in own_files for folder in file.parents[:-1]}
        mirror(source, view, Path(), own_folders, own_files)
        for file in edited:
            write_if_changed(view / file, Path(work, file).read_bytes())
    for file in added:
        link(view / file, ROOT / file)
