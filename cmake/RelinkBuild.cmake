# The quick build: compiles only the units that the series touches, and links
# them ahead of Debian's static archives of the same release.

include(StockLLVM)
set(generated "${PROJECT_BINARY_DIR}/generated")
set(bin "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${bin}")

function(tablegen description output)
  set(description "${llvm_source}/${description}")
  cmake_path(GET description PARENT_PATH folder)
  set(command "${stock_bin}/llvm-tblgen" "-I${folder}" "-I${llvm_source}/llvm/include"
    "${description}" ${ARGN})
  add_custom_command(OUTPUT "${generated}/${output}"
    COMMAND "${CMAKE_COMMAND}" "-DCOMMAND=${command}" "-DOUTPUT=${generated}/${output}"
      "-DCACHED=${GPU_INLINE_CACHE}/tablegen-${base_version}/${output}"
      -P "${PROJECT_SOURCE_DIR}/cmake/TableGenOnce.cmake"
    VERBATIM)
  target_sources(tables PRIVATE "${generated}/${output}")
endfunction()

add_custom_target(tables)
foreach(path AMDGPU/AMDGPU AMDGPU/R600 NVPTX/NVPTX X86/X86)
  cmake_path(GET path FILENAME name)
  tablegen(llvm/lib/Target/${path}.td ${name}GenRegisterInfo.inc -gen-register-info)
  tablegen(llvm/lib/Target/${path}.td ${name}GenSubtargetInfo.inc -gen-subtarget)
  tablegen(llvm/lib/Target/${path}.td ${name}GenInstrInfo.inc -gen-instr-info)
endforeach()
set(amdgpu llvm/lib/Target/AMDGPU/AMDGPU.td)
tablegen(${amdgpu} AMDGPUGenDAGISel.inc -gen-dag-isel)
tablegen(${amdgpu} AMDGPUGenRegisterBank.inc -gen-register-bank)
tablegen(${amdgpu} AMDGPUGenSDNodeInfo.inc -gen-sd-node-info)
tablegen(${amdgpu} AMDGPUGenSearchableTables.inc -gen-searchable-tables)
tablegen(llvm/lib/Target/NVPTX/NVPTX.td NVPTXGenSDNodeInfo.inc -gen-sd-node-info)
tablegen(llvm/lib/Target/X86/X86.td X86GenMnemonicTables.inc -gen-x86-mnemonic-tables -asmwriternum=1)
tablegen(clang/tools/clang-nvlink-wrapper/NVLinkOpts.td NVLinkOpts.inc -gen-opt-parser-defs)

function(add_units name)
  list(TRANSFORM ARGN PREPEND "${tree}/" REGEX "^[^/]")
  add_library(${name} OBJECT ${ARGN})
  add_dependencies(${name} tables)
  list(TRANSFORM linked_targets PREPEND "${tree}/llvm/lib/Target/" OUTPUT_VARIABLE target_folders)
  target_include_directories(${name} PRIVATE "${tree}/llvm/include" "${generated}" ${target_folders})
  target_link_libraries(${name} PUBLIC stock_archives)
endfunction()

# Our units and the inliner keep their assertions, -debug-only and -stats.
set(new_units ${new_files})
list(FILTER new_units INCLUDE REGEX "^llvm/lib/.*\\.cpp$")
list(TRANSFORM new_units PREPEND "${PROJECT_SOURCE_DIR}/")
add_units(inliner ${new_units}
  llvm/lib/Analysis/InlineAdvisor.cpp
  llvm/lib/Analysis/InlineCost.cpp
  llvm/lib/Analysis/ReplayInlineAdvisor.cpp
  llvm/lib/Support/Debug.cpp
  llvm/lib/Support/Statistic.cpp
  llvm/lib/Transforms/IPO/ArgumentPromotion.cpp
  llvm/lib/Transforms/IPO/ElimAvailExtern.cpp
  llvm/lib/Transforms/IPO/Inliner.cpp
  llvm/lib/Transforms/IPO/ModuleInliner.cpp)
set_source_files_properties(${new_units} PROPERTIES COMPILE_OPTIONS "-Wall;-Wextra;-Wno-unused-parameter")

add_units(vtable_owners
  llvm/lib/Analysis/TargetTransformInfo.cpp
  llvm/lib/CodeGen/BasicTargetTransformInfo.cpp
  llvm/lib/Target/AMDGPU/AMDGPUTargetTransformInfo.cpp
  llvm/lib/Target/AMDGPU/R600TargetTransformInfo.cpp
  llvm/lib/Target/NVPTX/NVPTXTargetTransformInfo.cpp
  llvm/lib/Target/X86/X86TargetTransformInfo.cpp)
set(version_note "${PROJECT_SOURCE_DIR}/cmake/VersionNote.cpp")
set_source_files_properties("${version_note}" PROPERTIES COMPILE_DEFINITIONS "REVISION=\"${revision}\"")
add_units(other_units "${version_note}" "${generated}/OtherTargets.cpp"
  llvm/lib/CodeGen/MachineSink.cpp
  llvm/lib/Passes/PassBuilder.cpp
  llvm/lib/Target/AMDGPU/AMDGPUMCResourceInfo.cpp
  llvm/lib/Target/AMDGPU/AMDGPUTargetMachine.cpp
  llvm/lib/Target/AMDGPU/AMDGPUUniformIntrinsicCombine.cpp
  llvm/lib/Target/NVPTX/NVPTXTargetMachine.cpp
  llvm/lib/Transforms/IPO/Attributor.cpp)
target_compile_definitions(vtable_owners PRIVATE NDEBUG)
target_compile_definitions(other_units PRIVATE NDEBUG)

function(add_tool name)
  add_units(${name}_main ${ARGN})
  target_compile_definitions(${name}_main PRIVATE NDEBUG)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${name}_main inliner vtable_owners other_units)
  add_custom_command(TARGET ${name} POST_BUILD
    COMMAND "${CMAKE_COMMAND}" "-DNM=${stock_bin}/llvm-nm" "-DBINARY=$<TARGET_FILE:${name}>"
      -P "${PROJECT_SOURCE_DIR}/cmake/CheckVtables.cmake"
    VERBATIM)
endfunction()

foreach(TOOL_NAME clang lld)
  configure_file("${llvm_source}/llvm/cmake/modules/llvm-driver-template.cpp.in"
    "${generated}/${TOOL_NAME}-driver.cpp")
endforeach()
add_tool(opt llvm/tools/opt/opt.cpp)
add_tool(llc llvm/tools/llc/llc.cpp llvm/tools/llc/NewPMDriver.cpp)
add_tool(lld lld/tools/lld/lld.cpp "${generated}/lld-driver.cpp")
add_tool(clang-nvlink-wrapper clang/tools/clang-nvlink-wrapper/ClangNVLinkWrapper.cpp)
# Our flag in clang::TargetInfo lies in what is padding to the stock archives.
add_tool(clang
  clang/lib/Basic/TargetInfo.cpp
  clang/lib/Basic/Targets/AMDGPU.cpp
  clang/lib/Basic/Targets/NVPTX.cpp
  clang/lib/CodeGen/CGCall.cpp
  clang/lib/CodeGen/CGVTables.cpp
  clang/lib/CodeGen/Targets/AMDGPU.cpp
  clang/lib/CodeGen/Targets/NVPTX.cpp
  clang/tools/driver/cc1_main.cpp
  clang/tools/driver/cc1as_main.cpp
  clang/tools/driver/cc1gen_reproducer_main.cpp
  clang/tools/driver/driver.cpp
  "${generated}/clang-driver.cpp")
target_include_directories(clang_main PRIVATE
  "${tree}/clang/include" "${tree}/clang/lib/Basic" "${tree}/clang/lib/CodeGen")

add_dependencies(toolchain clang clang-nvlink-wrapper llc lld opt)
set(build_features asserts quick-build)
include(RelinkLayout)
