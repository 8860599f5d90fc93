#!/usr/bin/env bash
# usage: pack-tarball.sh CMAKE BUILD_FOLDER XZ_LEVEL OUTPUT
# Installs the folder's targets, stripped, and writes them as a .tar.xz.
set -euo pipefail
cmake=$1 build=$2 level=$3 output=$4

work=$(mktemp -d "$build/pack.XXXXXX")
trap 'rm -rf "$work"' EXIT
"$cmake" --install "$build" --strip --prefix "$work/llvm-gpu-inline" >/dev/null
tar -C "$work" -c --sort=name --owner=0 --group=0 --numeric-owner --mode=a+rX,go-w llvm-gpu-inline |
  xz --threads=0 --x86 --lzma2="preset=$level" >"$work/packed"
mv "$work/packed" "$output"
