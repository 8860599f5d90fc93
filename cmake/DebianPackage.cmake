# `deb`: a .deb that keeps to a folder of its own.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_VERSION "${package_version}")
set(CPACK_PACKAGE_CONTACT "llvm-gpu-inline maintainers <maintainers@llvm-gpu-inline.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "clang, lld and opt with an inlining model for GPUs")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "LLVM ${base_version} for AMDGPU, NVPTX and x86, in /usr/lib/llvm-gpu-inline.")
set(CPACK_PACKAGING_INSTALL_PREFIX /usr/lib/llvm-gpu-inline)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Our bin/ and lib/ link to these packages' helpers and headers.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3 (>= 3.9)")
foreach(package clang clang-tools llvm)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${package}-${base_major} (>= 1:${base_version})")
endforeach()
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libclang-rt-${base_major}-dev")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS "${host_runtimes}")

# With files of the usual names, CMake would take the target name `package` for itself.
file(REMOVE "${PROJECT_BINARY_DIR}/CPackConfig.cmake" "${PROJECT_BINARY_DIR}/CPackSourceConfig.cmake")
set(CPACK_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackDeb.cmake")
set(CPACK_SOURCE_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackDebSource.cmake")
include(CPack)
add_custom_target(deb COMMAND "${CMAKE_CPACK_COMMAND}" --config "${CPACK_OUTPUT_CONFIG_FILE}"
  COMMENT "Writing the .deb" VERBATIM)
add_dependencies(deb toolchain)
