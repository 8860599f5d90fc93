# `omptarget`: the host's side of OpenMP offload. Debian's is tied to its libomp and its libLLVM.so.

set(offload "${llvm_source}/offload")
set(plugins "${offload}/plugins-nextgen")
set(tables "${generated}/omptarget")

file(GLOB sources "${offload}/tools/offload-tblgen/*.cpp")
add_executable(offload-tblgen ${sources})
set_target_properties(offload-tblgen PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${tables}")
target_compile_definitions(offload-tblgen PRIVATE NDEBUG)
target_link_libraries(offload-tblgen PRIVATE stock_archives "${GPU_INLINE_STOCK}/lib/libLLVMTableGen.a")
set(api "${offload}/liboffload/API")
add_custom_command(OUTPUT "${tables}/OffloadErrcodes.inc" "${tables}/OffloadInfo.inc"
  COMMAND offload-tblgen "-I${api}" "${api}/OffloadAPI.td" -gen-errcodes -o "${tables}/OffloadErrcodes.inc"
  COMMAND offload-tblgen "-I${api}" "${api}/OffloadAPI.td" -gen-info -o "${tables}/OffloadInfo.inc"
  VERBATIM)
add_custom_target(omptarget_tables DEPENDS "${tables}/OffloadErrcodes.inc")
set(LIBOMPTARGET_ENUM_PLUGIN_TARGETS "PLUGIN_TARGET(amdgpu) PLUGIN_TARGET(cuda) PLUGIN_TARGET(host)")
configure_file("${offload}/include/Shared/Targets.def.in" "${tables}/Shared/Targets.def")

add_library(omptarget_parts INTERFACE)
target_link_options(omptarget_parts INTERFACE "LINKER:--version-script=${offload}/libomptarget/exports")

# Takes every source under each folder, and its headers too.
function(add_part name)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources ${patterns})
  list(TRANSFORM sources REPLACE ".*/JIT[.]cpp$" "${PROJECT_SOURCE_DIR}/cmake/NoJIT.cpp")
  add_library(omptarget_${name} OBJECT ${sources})
  add_dependencies(omptarget_${name} omptarget_tables libomp)
  target_include_directories(omptarget_${name} SYSTEM PRIVATE ${ARGN} "${tables}" "${offload}/include"
    "${plugins}/common/include" "${llvm_source}/libc" "${libomp_headers}" "${GPU_INLINE_STOCK}/include")
  target_compile_definitions(omptarget_${name} PRIVATE
    NDEBUG OMPT_SUPPORT=1 LIBC_NAMESPACE=__llvm_libc_common_utils TARGET_NAME=${name} DEBUG_PREFIX="${name}")
  target_compile_options(omptarget_${name} PRIVATE ${stock_flags} -O2 -fPIC -ffunction-sections -fdata-sections)
  target_sources(omptarget_parts INTERFACE $<TARGET_OBJECTS:omptarget_${name}>)
endfunction()
add_part(omptarget "${offload}/libomptarget")
add_part(PluginInterface "${plugins}/common")
# Each loads its vendor's library when the program runs.
add_part(AMDGPU "${plugins}/amdgpu/src" "${plugins}/amdgpu/utils" "${plugins}/amdgpu/dynamic_hsa")
add_part(CUDA "${plugins}/cuda/src" "${plugins}/cuda/dynamic_cuda")
add_part(x86_64 "${plugins}/host/src" "${plugins}/host/dynamic_ffi")

add_library(omptarget SHARED)
set_target_properties(omptarget PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${host_runtimes}" INSTALL_RPATH "$ORIGIN" BUILD_WITH_INSTALL_RPATH ON)
target_link_libraries(omptarget PRIVATE omptarget_parts "${host_runtimes}/libomp.so" ${archives} z zstd)
target_link_options(omptarget PRIVATE
  "--ld-path=${stock_bin}/ld.lld" LINKER:--gc-sections,--as-needed,--strip-debug,-z,defs)
add_dependencies(toolchain omptarget)
