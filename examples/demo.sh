#!/usr/bin/env bash
# usage: demo.sh PATCHED_BIN STOCK_BIN
# Prints what each clang makes of stir.cu. It reads the assembly, and so needs no ptxas.
set -euo pipefail
source_file=$(dirname "$0")/stir.cu

printf '%-8s %-8s %6s %14s\n' target clang calls 'scratch bytes'
for target in hip:gfx90a cuda:sm_80; do
  for side in "stock:$2" "patched:$1"; do
    [[ -x ${side#*:}/clang ]] || continue
    assembly=$("${side#*:}/clang" -x "${target%:*}" --offload-arch="${target#*:}" -O3 -S -o - -w \
      --cuda-device-only -nogpuinc -nogpulib "$source_file")
    calls=$(grep -cE '^\s+(s_swappc|call)' <<<"$assembly" || true)
    scratch=$(grep -oP '(\.private_segment_fixed_size: +|__local_depot\d+\[)\K\d+' <<<"$assembly" || true)
    printf '%-8s %-8s %6d %14d\n' "${target#*:}" "${side%%:*}" "$calls" "${scratch:-0}"
  done
done
