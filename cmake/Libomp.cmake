# `libomp`: OpenMP's host runtime. Debian lets only one release be installed, so we build our own.

include(ExternalProject)
ExternalProject_Add(libomp
  SOURCE_DIR "${llvm_source}/openmp"
  PREFIX libomp
  CMAKE_ARGS "-DCMAKE_C_COMPILER=${stock_bin}/clang" "-DCMAKE_CXX_COMPILER=${stock_bin}/clang++"
    "-DCMAKE_INSTALL_PREFIX=${resource}" -DOPENMP_INSTALL_LIBDIR=lib/${host_triple}
    -DLIBOMP_INSTALL_ALIASES=OFF -DLIBOMP_OMPD_SUPPORT=OFF -DOPENMP_ENABLE_OMPT_TOOLS=OFF
  BUILD_BYPRODUCTS "${host_runtimes}/libomp.so"
  LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON)
set(libomp_headers "${PROJECT_BINARY_DIR}/libomp/src/libomp-build/runtime/src")
add_dependencies(toolchain libomp)
