# gpu-inline-compare, and the targets that run our scripts.

# An empty stock_bin says that the toolchain comes without stock.
function(configure_compare folder stock_bin)
  configure_file("${PROJECT_SOURCE_DIR}/utils/gpu-inline-compare.in" "${folder}/gpu-inline-compare" @ONLY
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
endfunction()

function(install_share)
  set(root "${PROJECT_SOURCE_DIR}")
  install(DIRECTORY "${root}/utils/gpu_measure" "${root}/docs" DESTINATION share/llvm-gpu-inline
    PATTERN __pycache__ EXCLUDE PATTERN ruff.toml EXCLUDE)
  install(FILES "${root}/README.md" "${root}/LICENSE.TXT" DESTINATION share/llvm-gpu-inline)
endfunction()

configure_compare("${bin}" "${stock_bin}")
file(REAL_PATH "${bin}" real_bin)
file(MAKE_DIRECTORY "${real_bin}/../share/llvm-gpu-inline")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/utils/gpu_measure"
  "${real_bin}/../share/llvm-gpu-inline/gpu_measure" SYMBOLIC)
install_share()

add_custom_target(demo
  COMMAND "${PROJECT_SOURCE_DIR}/examples/demo.sh" "${bin}" "${stock_bin}"
  COMMENT "Comparing stock and patched on examples/stir.cu"
  USES_TERMINAL VERBATIM)
add_dependencies(demo toolchain)

add_custom_target(export-series
  COMMAND ${series} export "${PROJECT_BINARY_DIR}/series"
  COMMENT "Writing series/*.patch"
  VERBATIM)

function(add_benchmark name)
  add_custom_target(${name}
    COMMAND "${Python3_EXECUTABLE}" -m ${ARGN} "--build=${PROJECT_BINARY_DIR}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMENT "Running ${ARGV1}" USES_TERMINAL VERBATIM)
  add_dependencies(${name} toolchain)
endfunction()
add_benchmark(bench-corpus bench.corpus)
add_benchmark(bench-entry-points bench.entry_points)
add_benchmark(bench-runtime bench.runtime)
add_benchmark(bench-scaling bench.scaling)
