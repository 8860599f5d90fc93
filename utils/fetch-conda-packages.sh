#!/usr/bin/env bash
# usage: fetch-conda-packages.sh DIRECTORY PACKAGE...
# Unpacks conda-forge's packages, without what they depend on, as DIRECTORY.
set -euo pipefail
destination=$1

mkdir -p "$(dirname "$destination")"
exec 9>"$destination.lock"
flock 9
[[ -f $destination/complete ]] && exit 0

if ! command -v micromamba >/dev/null; then
  echo "error: the tarball needs micromamba on PATH, to fetch ${*:2}" >&2
  exit 1
fi
rm -rf "$destination"
micromamba create -qy -p "$destination" --override-channels -c conda-forge --no-deps "${@:2}"
touch "$destination/complete"
