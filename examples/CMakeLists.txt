# A user's project needs nothing of ours but the compiler:
#   cmake -S examples -B /tmp/stir -DCMAKE_CXX_COMPILER=PREFIX/bin/clang++
# This one compiles HIP as C++ with flags, so that it builds without ROCm.
cmake_minimum_required(VERSION 4.4)
project(stir CXX)

add_library(stir OBJECT stir.cu)
set_source_files_properties(stir.cu PROPERTIES LANGUAGE CXX)
target_compile_options(stir PRIVATE -xhip -O3 --offload-arch=gfx90a --offload-device-only
  -nogpuinc -nogpulib -Rpass-analysis=gpu-inline)
