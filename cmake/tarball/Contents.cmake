# What the tarball holds: `cmake --install` of this folder lays it out.

add_custom_target(tarball_contents)
add_dependencies(tarball_contents all_tools portable_omptarget openmp_amdgpu openmp_nvptx)

set(staged "${CMAKE_CURRENT_BINARY_DIR}/staged/bin")
file(REMOVE_RECURSE "${staged}")
file(MAKE_DIRECTORY "${staged}")
list(REMOVE_ITEM tool_names clang)
foreach(name ${tool_names})
  file(CREATE_LINK clang "${staged}/${name}" SYMBOLIC)
endforeach()
set(resource_path lib/clang/${base_major})
configure_file(../clang.cfg.in "${staged}/${host_triple}.cfg" @ONLY)
file(APPEND "${staged}/${host_triple}.cfg"
  "# The system's linker has no plugin for this LLVM's -flto.\n-fuse-ld=lld\n")
configure_compare("${staged}" "")
install(DIRECTORY "${staged}" DESTINATION . USE_SOURCE_PERMISSIONS)
install(TARGETS all_tools DESTINATION bin)

# These headers are for other processors, or belong to runtimes that are left out.
install(DIRECTORY "${stock_resource}/include" DESTINATION ${resource_path}
  REGEX "/include/(altivec|andes|arm|hexagon|hvx|lasx|lsx|msa|omp|ppc_|riscv|sifive|vecintrin|velintrin|wasm|zos_|fuzzer|orc|xray)[^/]*$"
  EXCLUDE)
install(DIRECTORY "${conda}/include" DESTINATION ${resource_path})
install(DIRECTORY "${stock_resource}/lib/linux" DESTINATION ${resource_path}/lib
  FILES_MATCHING REGEX "(builtins|crtbegin|crtend)-x86_64")
install(DIRECTORY "${resource}/lib/amdgcn-amd-amdhsa" "${resource}/lib/nvptx64-nvidia-cuda"
  DESTINATION ${resource_path}/lib)
install(TARGETS portable_omptarget DESTINATION ${resource_path}/lib/${host_triple})
install(FILES "${conda}/lib/libomp.so" DESTINATION ${resource_path}/lib/${host_triple})
install_share()

set(licenses share/llvm-gpu-inline/licenses)
install(FILES Licenses.txt DESTINATION ${licenses} RENAME README.txt)
foreach(package libllvm${base_major} libstdc++6 libzstd1 zlib1g)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${licenses} RENAME ${package}.txt)
endforeach()
install(FILES /usr/share/common-licenses/GPL-3 DESTINATION ${licenses} RENAME GPL-3.txt)
install(FILES "${llvm_source}/openmp/LICENSE.TXT" DESTINATION ${licenses} RENAME openmp.txt)
install(FILES "${llvm_source}/polly/lib/External/isl/LICENSE" DESTINATION ${licenses} RENAME isl.txt)
install(FILES "${sysroot}/usr/share/licenses/glibc/COPYING.LIB" DESTINATION ${licenses} RENAME LGPL-2.1.txt)
