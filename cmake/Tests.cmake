# `check`: our tests, and those of LLVM's that the series could affect.

foreach(suite clang llvm project)
  if(suite STREQUAL project)
    set(suite_root "${PROJECT_SOURCE_DIR}/test")
  else()
    set(suite_root "${tree}/${suite}/test")
  endif()
  configure_file(test/lit.site.cfg.py.in "test/${suite}/lit.site.cfg.py" @ONLY)
endforeach()

execute_process(
  COMMAND grep -RlE "RUN:.*opt .*(inline|-O[0-3sz]|default<|lto)|max_num_vgpr\\)"
    CodeGen/AMDGPU CodeGen/NVPTX Transforms/PhaseOrdering/AMDGPU
  WORKING_DIRECTORY "${llvm_source}/llvm/test"
  OUTPUT_VARIABLE llvm_tests OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" llvm_tests "${llvm_tests}")
set(folders Transforms/ArgumentPromotion Transforms/EliminateAvailableExternally Transforms/Inline)
list(APPEND llvm_tests ${folders} Other/new-pm-thinlto-prelink-pgo-defaults.ll)
list(TRANSFORM llvm_tests PREPEND test/llvm/)

# The series' own tests, where those do not take them in.
list(JOIN folders "/|" covered)
set(clang_tests "")
foreach(file ${new_files})
  if(NOT file MATCHES "/Inputs/|${covered}/" AND file MATCHES "^(clang|llvm)/test/(.*)")
    list(APPEND ${CMAKE_MATCH_1}_tests test/${CMAKE_MATCH_1}/${CMAKE_MATCH_2})
  endif()
endforeach()
if("quick-build" IN_LIST build_features)
  # It reads the debug output of a unit that comes from the stock archives.
  list(APPEND llvm_tests --filter-out=cgscc-cycle-debug)
endif()

set(lit "${CMAKE_COMMAND}" -E env PYTHONDONTWRITEBYTECODE=1 "${Python3_EXECUTABLE}"
  "${llvm_source}/llvm/utils/lit/lit.py" --succinct --verbose --no-progress-bar)
add_custom_target(check COMMAND ${lit} test/project ${clang_tests} ${llvm_tests}
  COMMENT "Running the tests" USES_TERMINAL VERBATIM)
# These download the corpus and need a CUDA toolkit.
add_custom_target(check-bench COMMAND ${lit} --param=benchmarks test/project/bench
  COMMENT "Testing the benchmarks" USES_TERMINAL VERBATIM)
add_dependencies(check-bench toolchain)
add_dependencies(check toolchain)

# Leaves out test/, and so suits any first part of the series.
add_custom_target(check-in-tree COMMAND ${lit} ${clang_tests} ${llvm_tests}
  COMMENT "Running the tests that lie in LLVM's tree" USES_TERMINAL VERBATIM)
if(GPU_INLINE_FULL_BUILD)
  add_dependencies(check-in-tree toolchain)
elseif(clang_tests)
  add_dependencies(check-in-tree clang clang-nvlink-wrapper llc opt)
else()
  add_dependencies(check-in-tree llc opt)
endif()
