# The LLVM release that the series is written against, and where its source is.

set(base_version 22.1.8)
string(REGEX MATCH "^[0-9]+" base_major "${base_version}")

if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(user_cache "$ENV{XDG_CACHE_HOME}")
else()
  set(user_cache "$ENV{HOME}/.cache")
endif()
set(GPU_INLINE_CACHE "${user_cache}/llvm-gpu-inline" CACHE PATH
  "Where downloads and TableGen output are kept")
set(GPU_INLINE_LLVM_SOURCE "" CACHE PATH
  "An unpatched llvm-project tree, which is only read; downloaded if empty")
set(GPU_INLINE_STOCK "/usr/lib/llvm-${base_major}" CACHE PATH
  "The prefix of the stock LLVM packages")
set(stock_bin "${GPU_INLINE_STOCK}/bin")

if(GPU_INLINE_LLVM_SOURCE)
  set(llvm_source "${GPU_INLINE_LLVM_SOURCE}")
else()
  set(llvm_source "${GPU_INLINE_CACHE}/llvm-project-${base_version}")
  if(NOT EXISTS "${llvm_source}")
    message(STATUS "Fetching the LLVM ${base_version} source")
    execute_process(
      COMMAND "${PROJECT_SOURCE_DIR}/utils/fetch-llvm-source.sh" ${base_version} "${llvm_source}"
      RESULT_VARIABLE failed)
    if(failed)
      message(FATAL_ERROR "Could not fetch the LLVM source. Run the build again, "
        "or pass a source tree with -DGPU_INLINE_LLVM_SOURCE=DIR.")
    endif()
  endif()
endif()

set(version_file "${llvm_source}/cmake/Modules/LLVMVersion.cmake")
if(NOT EXISTS "${version_file}")
  message(FATAL_ERROR "${llvm_source} is not the top of an llvm-project tree. Set "
    "GPU_INLINE_LLVM_SOURCE to the folder that holds llvm/ and clang/, or to nothing to download one.")
endif()
block(PROPAGATE source_version)
  include("${version_file}")
  set(source_version ${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}.${LLVM_VERSION_PATCH})
endblock()
# The quick build links with archives of exactly one release.
set(needed_version ${base_version})
if(GPU_INLINE_FULL_BUILD)
  string(REGEX REPLACE "[0-9]+$" "x" needed_version ${base_version})
endif()
string(REPLACE "x" "[0-9]+" version_pattern ${needed_version})
if(NOT source_version MATCHES "^${version_pattern}$")
  message(FATAL_ERROR "${llvm_source} is LLVM ${source_version}, but the build needs "
    "${needed_version}. Check out llvmorg-${base_version} there, or set "
    "GPU_INLINE_LLVM_SOURCE to nothing to download it.")
endif()

# Where the scripts in utils/ and bench/ find the source.
file(CREATE_LINK "${llvm_source}" "${PROJECT_BINARY_DIR}/llvm-source" SYMBOLIC)
