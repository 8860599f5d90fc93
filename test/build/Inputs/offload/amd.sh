#!/usr/bin/env bash
# usage: amd.sh BIN FOLDER
# Builds whole OpenMP and HIP programs for gfx90a, runs them with no GPU, and lists their kernels.
set -euo pipefail
bin=$1 inputs=$(dirname "$(realpath "$0")")
mkdir -p "$2/rocm"
cd "$2"

# The programs use nothing of ROCm's device libraries, but clang insists on them.
for name in ocml ockl opencl oclc_{abi_version_600,isa_version_90a} \
  oclc_{correctly_rounded_sqrt,finite_only,unsafe_math,wavefrontsize64}_{on,off}; do
  "$bin/clang" --target=amdgcn-amd-amdhsa -nogpulib -emit-llvm -c -xc /dev/null -o "rocm/$name.bc" \
    -Xclang -mcode-object-version=none
done
show() {
  OMP_TARGET_OFFLOAD=disabled ./program >output
  echo "$1: $(<output)"
  "$bin/gpu-inline-compare" --built program program
}

openmp=("$bin/clang" -O2 -fopenmp --offload-arch=gfx90a "$inputs/sum.c" "$inputs/term.c" -o program)
"${openmp[@]}" --rocm-device-lib-path=rocm
show OpenMP
ldd program | grep libomp | sort
"${openmp[@]}" -nogpulib -Xoffload-linker -lompdevice
show "OpenMP without ROCm"

# The host as a device runs the same libomptarget as a GPU does.
"$bin/clang" -fopenmp -fopenmp-targets=x86_64-pc-linux-gnu "$inputs/sum.c" "$inputs/term.c" -o program
OMP_TARGET_OFFLOAD=mandatory ./program

"$bin/clang" -c "$inputs/hip-runtime.c"
for flag in -fno-gpu-rdc -fgpu-rdc --offload-new-driver; do
  "$bin/clang++" -O3 --offload-arch=gfx90a "$flag" -nogpuinc -nogpulib -no-hip-rt hip-runtime.o \
    -include "$inputs/hip-launch.h" -xhip "$inputs/../../../../examples/stir.cu" -o program
  show "HIP $flag"
done
