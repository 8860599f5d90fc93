cmake_minimum_required(VERSION 3.25)
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/cmake")
project(llvm-gpu-inline LANGUAGES NONE)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

option(GPU_INLINE_FULL_BUILD "Build all of LLVM with its own CMake, in place of relinking Debian's" OFF)

include(Base)
include(PatchedTree)
if(GPU_INLINE_FULL_BUILD)
  include(FullBuild)
else()
  include(RelinkBuild)
endif()
