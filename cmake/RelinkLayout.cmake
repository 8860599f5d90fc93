# Lays out the folders around the relinked tools as stock's are, and installs them.

file(MAKE_DIRECTORY "${bin}")
# The linker wrapper runs the clang beside its own real path, so a link to it would lead back to stock.
file(COPY_FILE "${stock_bin}/clang-linker-wrapper" "${bin}/clang-linker-wrapper" ONLY_IF_DIFFERENT)
foreach(alias clang++ clang-${base_major} clang-cl clang-cpp)
  file(CREATE_LINK clang "${bin}/${alias}" SYMBOLIC)
endforeach()
foreach(alias ld.lld ld64.lld lld-link wasm-ld)
  file(CREATE_LINK lld "${bin}/${alias}" SYMBOLIC)
endforeach()
# What clang and build systems seek beside the compiler. None of these inlines.
foreach(helper amdgpu-arch clang-offload-bundler clang-offload-packager clang-scan-deps dsymutil
    llvm-addr2line llvm-ar llvm-cov llvm-dlltool llvm-dwp llvm-ifs llvm-link llvm-mc llvm-nm
    llvm-objcopy llvm-objdump llvm-offload-binary llvm-profdata llvm-ranlib llvm-readelf llvm-strip
    llvm-symbolizer nvptx-arch offload-arch)
  file(CREATE_LINK "${stock_bin}/${helper}" "${bin}/${helper}" SYMBOLIC)
endforeach()

# clang seeks its headers, runtimes and LLVMgold.so in ../lib and ../include. Links to the whole
# folders also serve the packages that are installed later.
set(private libexec/llvm-gpu-inline)
if(IS_SYMLINK "${PROJECT_BINARY_DIR}/lib/clang")
  # An earlier build left a folder that holds only this link.
  file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/lib")
endif()
foreach(folder include lib)
  file(CREATE_LINK "${GPU_INLINE_STOCK}/${folder}" "${PROJECT_BINARY_DIR}/${folder}" SYMBOLIC)
  install(FILES "${PROJECT_BINARY_DIR}/${folder}" DESTINATION ${private})
endforeach()

# A prefix may have a lib/ of its own, so the tools get a private folder and links in bin/.
install(DIRECTORY "${bin}" DESTINATION ${private} USE_SOURCE_PERMISSIONS)
set(links "${PROJECT_BINARY_DIR}/install-links")
file(MAKE_DIRECTORY "${links}/bin")
foreach(tool clang clang++ clang-linker-wrapper clang-nvlink-wrapper gpu-inline-compare ld.lld llc lld opt)
  file(CREATE_LINK "../${private}/bin/${tool}" "${links}/bin/${tool}" SYMBOLIC)
  install(FILES "${links}/bin/${tool}" DESTINATION bin)
endforeach()
file(CREATE_LINK ../../share "${links}/share" SYMBOLIC)
install(FILES "${links}/share" DESTINATION ${private})

include(ResourceFolder)
include(Libomp)
include(Libomptarget)
include(OpenMPDeviceRuntime)
install(DIRECTORY "${resource}" DESTINATION ${private})
