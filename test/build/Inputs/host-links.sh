#!/usr/bin/env bash
# usage: host-links.sh BIN FOLDER
# Links and runs a host program in each way that needs a file from beside the compiler.
set -euo pipefail
clang=$1/clang++
project=$(dirname "$0")/host-project
mkdir -p "$2"
cd "$2"

while read -ra flags; do
  "$clang" -O1 "$project/sum.cpp" "${flags[@]}" -o sum
  echo "${flags[*]}: $(./sum)"
done <<END
-flto
-flto=thin -fuse-ld=gold
-flto -fuse-ld=lld
-fopenmp
-fopenmp --offload-arch=gfx90a -nogpulib -nogpuinc -lomptarget
-stdlib=libc++
-stdlib=libc++ -static
-fsanitize=undefined
-fprofile-instr-generate
-rtlib=compiler-rt
-lclang
END
"$("$clang" -print-prog-name=llvm-profdata)" show default.profraw
"$clang" -fsanitize=address "$project/sum.cpp" -o sum

cmake -S "$project" -B project -G Ninja -DCMAKE_CXX_COMPILER="$clang" >configure.log
cmake --build project >build.log
echo "CMake with IPO: $(project/sum)"
