# OpenMP's device runtime, which Debian does not ship, with the flags of openmp/device/CMakeLists.txt.
# Stock builds it, so that a comparison can link the same one on both sides.

function(add_device_runtime name triple)
  file(GLOB sources "${llvm_source}/openmp/device/src/*.cpp")
  set(folder "${resource}/lib/${triple}")
  file(MAKE_DIRECTORY "${folder}")
  set(bitcode libomptarget-${name}.bc)
  add_custom_command(OUTPUT "${folder}/libompdevice.a" "${folder}/${bitcode}"
    COMMAND "${stock_bin}/clang++" --target=${triple} ${ARGN} -O3 -std=c++17 -flto -w -DNDEBUG
      -DSHARED_SCRATCHPAD_SIZE=512 -fvisibility=hidden -nogpulib -nostdlibinc -fno-rtti -fno-exceptions
      -fconvergent-functions -mllvm -vectorize-slp=false "-ffile-prefix-map=${llvm_source}/="
      "-I${llvm_source}/openmp/device/include" "-I${llvm_source}/libc" "-I${llvm_source}/offload/include"
      ${sources} -r -nostdlib -Wl,--lto-emit-llvm -o ${bitcode}
    COMMAND "${stock_bin}/llvm-ar" rcs libompdevice.a ${bitcode}
    DEPENDS ${sources}
    WORKING_DIRECTORY "${folder}" COMMENT "Building OpenMP's device runtime for ${name}" VERBATIM)
  add_custom_target(openmp_${name} DEPENDS "${folder}/libompdevice.a")
  add_dependencies(toolchain openmp_${name})
endfunction()

add_device_runtime(amdgpu amdgcn-amd-amdhsa -Xclang -mcode-object-version=none)
add_device_runtime(nvptx nvptx64-nvidia-cuda --cuda-feature=+ptx63)
