# Finds Debian's compiler and static archives, as the target `stock_archives`.

foreach(file bin/clang++ bin/ld.lld bin/llvm-tblgen bin/FileCheck bin/clang-linker-wrapper
    lib/libLLVMCore.a lib/libclangBasic.a lib/liblldELF.a lib/libPolly.a)
  if(NOT EXISTS "${GPU_INLINE_STOCK}/${file}")
    message(FATAL_ERROR "${GPU_INLINE_STOCK}/${file} is missing. "
      "Run ./build.sh, or install the packages in cmake/packages.txt.")
  endif()
endforeach()

function(llvm_config variable)
  execute_process(COMMAND "${stock_bin}/llvm-config" ${ARGN}
    OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  separate_arguments(output UNIX_COMMAND "${output}")
  set(${variable} "${output}" PARENT_SCOPE)
endfunction()

llvm_config(stock_version --version)
if(NOT stock_version STREQUAL base_version)
  message(FATAL_ERROR "The packages in ${GPU_INLINE_STOCK} are LLVM ${stock_version}, but the "
    "build needs ${base_version}. Install that version of the packages in cmake/packages.txt.")
endif()
llvm_config(host_triple --host-target)
if(NOT host_triple MATCHES "^x86_64")
  message(FATAL_ERROR "The quick build needs an x86-64 host, not ${host_triple}.")
endif()

set(CMAKE_CXX_COMPILER "${stock_bin}/clang++")
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
enable_language(CXX)

# The other targets' archives hold TTI vtables without our hook. Empty
# initializers keep them out of the link.
set(linked_targets AMDGPU NVPTX X86)
llvm_config(other_targets --targets-built)
list(REMOVE_ITEM other_targets ${linked_targets})
set(initializers "")
foreach(target ${other_targets})
  foreach(part TargetInfo Target TargetMC AsmPrinter AsmParser Disassembler)
    string(APPEND initializers "extern \"C\" void LLVMInitialize${target}${part}() {}\n")
  endforeach()
endforeach()
file(CONFIGURE OUTPUT generated/OtherTargets.cpp CONTENT "${initializers}")

# Debian's exported CMake targets lead to the shared libLLVM, which would
# register every option a second time. lld takes archives in any order.
file(GLOB archives "${GPU_INLINE_STOCK}/lib/libLLVM*.a" "${GPU_INLINE_STOCK}/lib/libPolly*.a"
  "${GPU_INLINE_STOCK}/lib/libclang[A-Z]*.a" "${GPU_INLINE_STOCK}/lib/liblld*.a")
list(JOIN other_targets "|" others)
list(FILTER archives EXCLUDE REGEX "libLLVM(${others}|BOLT|Exegesis|TableGen)|libclangTidy")
llvm_config(system_libraries --system-libs --link-static)
llvm_config(stock_flags --cxxflags)
list(FILTER stock_flags EXCLUDE REGEX "^-(I|std)")

add_library(stock_archives INTERFACE)
target_include_directories(stock_archives SYSTEM INTERFACE "${GPU_INLINE_STOCK}/include")
target_compile_options(stock_archives INTERFACE
  ${stock_flags} -O2 -Wno-deprecated-declarations -fno-pie -ffunction-sections -fdata-sections)
target_link_libraries(stock_archives INTERFACE ${archives} ${system_libraries})
target_link_options(stock_archives INTERFACE
  -no-pie "--ld-path=${stock_bin}/ld.lld" LINKER:--gc-sections,--as-needed,--strip-debug)
