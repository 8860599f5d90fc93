# `tarball`: a toolchain that needs no root and none of Debian's packages.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/bin")
include(OldSystem.cmake)
include(AllTools.cmake)

add_library(portable_omptarget SHARED)
set_target_properties(portable_omptarget PROPERTIES
  OUTPUT_NAME omptarget INSTALL_RPATH "$ORIGIN" BUILD_WITH_INSTALL_RPATH ON)
target_link_libraries(portable_omptarget PRIVATE omptarget_parts old_system "-L${conda}/lib" omp)

include(Contents.cmake)

set(pack "${PROJECT_SOURCE_DIR}/utils/pack-tarball.sh" "${CMAKE_COMMAND}" "${CMAKE_CURRENT_BINARY_DIR}")
set(name "llvm-gpu-inline-${package_version}-x86_64.tar.xz")
add_custom_target(tarball COMMAND ${pack} 9 "${PROJECT_BINARY_DIR}/${name}" COMMENT "Writing ${name}" VERBATIM)
add_dependencies(tarball tarball_contents)

# The same contents, but quick to compress.
add_custom_target(check-tarball
  COMMAND ${pack} 0 "${CMAKE_CURRENT_BINARY_DIR}/quick.tar.xz"
  COMMAND ${lit} "--param=tarball=${CMAKE_CURRENT_BINARY_DIR}/quick.tar.xz"
    test/project/build/tarball
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMENT "Testing the tarball" USES_TERMINAL VERBATIM)
add_dependencies(check-tarball tarball_contents toolchain)
