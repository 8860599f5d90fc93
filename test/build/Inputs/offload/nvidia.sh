#!/usr/bin/env bash
# usage: nvidia.sh BIN FOLDER TOOLKIT
# Builds whole OpenMP and CUDA programs for sm_80, runs them with no GPU, and lists their kernels.
set -euo pipefail
bin=$1 toolkit=$3 inputs=$(dirname "$(realpath "$0")")
mkdir -p "$2"
cd "$2"

target=(-O3 --offload-arch=sm_80 "--cuda-path=$toolkit" -Wno-unknown-cuda-version -o program)
show() {
  OMP_TARGET_OFFLOAD=disabled ./program >output
  echo "$1: $(<output)"
  "$bin/gpu-inline-compare" "--cuda-path=$toolkit" --built program program
}

for flag in -fno-offload-lto -foffload-lto; do
  "$bin/clang" "${target[@]}" -fopenmp "$flag" "$inputs/sum.c" "$inputs/term.c"
  show "OpenMP $flag"
done

echo 'int main() {}' >main.cpp
cuda=("$bin/clang++" "${target[@]}" "$inputs/../../../../examples/stir.cu" main.cpp
  "-L$toolkit/lib64" -lcudart_static -ldl -lrt -pthread)
"${cuda[@]}"
show CUDA
"${cuda[@]}" -fgpu-rdc --offload-new-driver -foffload-lto
show "CUDA -fgpu-rdc"
