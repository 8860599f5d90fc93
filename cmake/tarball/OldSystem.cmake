# `old_system`: links a program so that it needs only an old glibc and libgcc_s.

set(oldest_glibc 2.28)
set(conda "${GPU_INLINE_CACHE}/tarball-${base_version}-glibc-${oldest_glibc}")
set(sysroot "${conda}/x86_64-conda-linux-gnu/sysroot")
add_custom_target(conda_packages
  COMMAND "${PROJECT_SOURCE_DIR}/utils/fetch-conda-packages.sh" "${conda}"
    sysroot_linux-64=${oldest_glibc} llvm-openmp=${base_version}
  VERBATIM)

add_library(old_glibc STATIC OldGlibc.cpp)
target_compile_options(old_glibc PRIVATE -O2 -fPIC -fvisibility=hidden)
add_dependencies(old_glibc conda_packages)

find_library(GPU_INLINE_ZLIB libz.a REQUIRED)
find_library(GPU_INLINE_ZSTD libzstd.a REQUIRED)

# The sysroot has no libgcc_s, and Debian's lies beside its own glibc.
find_library(GPU_INLINE_LIBGCC libgcc_s.so.1 REQUIRED)
file(CREATE_LINK "${GPU_INLINE_LIBGCC}" "${CMAKE_CURRENT_BINARY_DIR}/libgcc_s.so.1" SYMBOLIC)

add_library(old_system INTERFACE)
target_link_libraries(old_system INTERFACE
  ${archives} "${GPU_INLINE_ZLIB}" "${GPU_INLINE_ZSTD}" old_glibc dl pthread rt)
target_link_options(old_system INTERFACE
  "--sysroot=${sysroot}" --gcc-toolchain=/usr "-L${CMAKE_CURRENT_BINARY_DIR}"
  -static-libstdc++ "--ld-path=${stock_bin}/ld.lld"
  LINKER:--gc-sections,--as-needed,--strip-debug,-O2,-z,defs
  # What Debian's libgcc_s needs does not matter: the user's own is loaded.
  LINKER:--allow-shlib-undefined)
