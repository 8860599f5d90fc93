# `package`: a .deb that keeps to a folder of its own.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_VERSION "${base_version}+${commit_count}.g${revision}")
set(CPACK_PACKAGE_CONTACT "llvm-gpu-inline maintainers <maintainers@llvm-gpu-inline.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "clang, lld and opt with an inlining model for GPUs")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "LLVM ${base_version} for AMDGPU, NVPTX and x86, in /usr/lib/llvm-gpu-inline.")
set(CPACK_PACKAGING_INSTALL_PREFIX /usr/lib/llvm-gpu-inline)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Our bin/ and lib/ link to these packages' helpers and headers.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3 (>= 3.11)")
foreach(package clang clang-tools llvm)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${package}-${base_major} (>= 1:${base_version})")
endforeach()
include(CPack)
