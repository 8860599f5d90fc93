#!/usr/bin/env python3
"""Apply, edit, export and check the patch series. docs/series.md shows the round trip."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from utils.patch_series import repository, stepwise, tree
from utils.patch_series.patches import ROOT, SeriesError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--source",
        type=Path,
        default=ROOT / "build/llvm-source",
        help="an unpatched llvm-project tree (default: the one that build/ uses)",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in {
        "edit": "make FOLDER a git repository with one commit per patch",
        "save": "rewrite patches/ from the commits in FOLDER",
        "stage": "make FOLDER a patched view of the source",
        "export": "write FOLDER/*.patch: commits with the new files folded in",
        "check": "build and test in FOLDER after each patch",
    }.items():
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument("folder", type=Path, metavar="FOLDER")
        if name == "edit":
            command.add_argument("more", nargs="*", metavar="FILE", help="an LLVM file that no patch touches yet")
        if name == "check":
            command.add_argument("--first", type=int, default=1, metavar="N", help="start at the N-th patch")
    args = parser.parse_args()

    source, folder = args.source.resolve(), args.folder.absolute()
    try:
        match args.command:
            case "edit":
                repository.create(source, folder, args.more)
            case "save":
                repository.save(folder)
            case "stage":
                tree.stage(source, folder)
            case "export":
                repository.export(source, folder)
            case "check":
                stepwise.check(source, folder, args.first)
    except (SeriesError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
