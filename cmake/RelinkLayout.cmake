# Lays out bin/ and lib/ around the relinked tools, and installs them.

# clang looks for its helpers and headers beside itself. The linker wrapper runs
# the clang beside its own real path, so a link to it would lead back to stock.
file(MAKE_DIRECTORY "${bin}" "${PROJECT_BINARY_DIR}/lib")
file(COPY_FILE "${stock_bin}/clang-linker-wrapper" "${bin}/clang-linker-wrapper" ONLY_IF_DIFFERENT)
file(CREATE_LINK clang "${bin}/clang++" SYMBOLIC)
file(CREATE_LINK lld "${bin}/ld.lld" SYMBOLIC)
foreach(helper amdgpu-arch clang-offload-bundler clang-scan-deps llvm-ar llvm-link llvm-mc
    llvm-objcopy llvm-offload-binary llvm-ranlib nvptx-arch offload-arch)
  file(CREATE_LINK "${stock_bin}/${helper}" "${bin}/${helper}" SYMBOLIC)
endforeach()
file(CREATE_LINK "${GPU_INLINE_STOCK}/lib/clang" "${PROJECT_BINARY_DIR}/lib/clang" SYMBOLIC)

install(DIRECTORY "${bin}" DESTINATION . USE_SOURCE_PERMISSIONS)
install(FILES "${PROJECT_BINARY_DIR}/lib/clang" DESTINATION lib)
include(DebianPackage)
