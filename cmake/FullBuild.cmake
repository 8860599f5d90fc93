# The full build: hands the patched tree to LLVM's own CMake, in llvm-build/.

include(ExternalProject)
set(GPU_INLINE_FULL_OPTIONS "" CACHE STRING
  "More options for LLVM's CMake, as on its command line; they override ours")
set(GPU_INLINE_FULL_TARGETS "all" CACHE STRING "What to build there, separated by spaces")
separate_arguments(user_options UNIX_COMMAND "${GPU_INLINE_FULL_OPTIONS}")
separate_arguments(user_targets UNIX_COMMAND "${GPU_INLINE_FULL_TARGETS}")

set(llvm_build "${PROJECT_BINARY_DIR}/llvm-build")
set(defaults "${PROJECT_BINARY_DIR}/llvm-defaults.cmake")
find_program(CCACHE ccache)
file(CONFIGURE OUTPUT "${defaults}" @ONLY CONTENT [[
set(CMAKE_BUILD_TYPE Release CACHE STRING "")
set(LLVM_ENABLE_PROJECTS "clang;lld" CACHE STRING "")
set(LLVM_TARGETS_TO_BUILD "AMDGPU;NVPTX;host" CACHE STRING "")
set(LLVM_APPEND_VC_REV OFF CACHE BOOL "")
foreach(vendor PACKAGE_VENDOR CLANG_VENDOR LLD_VENDOR)
  set(${vendor} "llvm-gpu-inline @revision@" CACHE STRING "" FORCE)
endforeach()
if(EXISTS "@CCACHE@")
  set(CMAKE_C_COMPILER_LAUNCHER "@CCACHE@" CACHE FILEPATH "")
  set(CMAKE_CXX_COMPILER_LAUNCHER "@CCACHE@" CACHE FILEPATH "")
endif()
]])

ExternalProject_Add(llvm
  SOURCE_DIR "${tree}/llvm"
  BINARY_DIR "${llvm_build}"
  LIST_SEPARATOR ,
  CMAKE_ARGS -C "${defaults}" ${user_options}
  BUILD_COMMAND "${CMAKE_COMMAND}" --build . --target ${user_targets}
  BUILD_ALWAYS ON
  INSTALL_COMMAND ""
  USES_TERMINAL_CONFIGURE ON
  USES_TERMINAL_BUILD ON)

ExternalProject_Add_StepDependencies(llvm configure "${defaults}")

set(bin "${PROJECT_BINARY_DIR}/bin")
file(MAKE_DIRECTORY "${llvm_build}/bin")
file(CREATE_LINK llvm-build/bin "${bin}" SYMBOLIC)

add_dependencies(toolchain llvm)

install(SCRIPT "${llvm_build}/cmake_install.cmake")
install(PROGRAMS "${bin}/gpu-inline-compare" DESTINATION bin)
