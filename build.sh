#!/usr/bin/env bash
# usage: ./build.sh [-DOPTION=VALUE]... [TARGET]...
# Sets up and builds the patched toolchain in build/, then makes each TARGET:
# `demo` (the default) compares stock and patched on an example, `check` tests,
# and `package` writes a .deb and a tarball (docs/installing.md).
set -euo pipefail
root=$(dirname "$(realpath "$0")")

options=() targets=()
for argument; do
  case $argument in
  -h | --help) sed -n '2,5s/^# //p' "$0" && exit ;;
  -D*) options+=("$argument") ;;
  *) targets+=("$argument") ;;
  esac
done

mapfile -t packages <"$root/cmake/packages.txt"
# Debian lets only one release of libomp and libc++ be installed, so a plain build leaves them alone.
if [[ ${targets[*]} == *check* || ${targets[*]} == *bench* ]]; then
  mapfile -t -O "${#packages[@]}" packages <"$root/cmake/test-packages.txt"
fi
if [[ ${targets[*]} == *bench* ]]; then
  packages+=(gnuplot-nox nlohmann-json3-dev openssl)
fi
"$root/utils/install-packages.sh" "${packages[@]}"
if ((${#options[@]})) || [[ ! -f $root/build/build.ninja ]]; then
  cmake -S "$root" -B "$root/build" -G Ninja "${options[@]}"
fi
ninja -C "$root/build" all "${targets[@]:-demo}"
