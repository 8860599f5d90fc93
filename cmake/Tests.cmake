# `check`: our tests, and those of LLVM's that the series could affect.

foreach(suite llvm project)
  if(suite STREQUAL llvm)
    set(suite_root "${tree}/llvm/test")
  else()
    set(suite_root "${PROJECT_SOURCE_DIR}/test")
  endif()
  configure_file(test/lit.site.cfg.py.in "test/${suite}/lit.site.cfg.py" @ONLY)
endforeach()

execute_process(
  COMMAND grep -RlE "RUN:.*opt .*(inline|-O[0-3sz]|default<|lto)"
    CodeGen/AMDGPU CodeGen/NVPTX Transforms/PhaseOrdering/AMDGPU
  WORKING_DIRECTORY "${llvm_source}/llvm/test"
  OUTPUT_VARIABLE llvm_tests OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" llvm_tests "${llvm_tests}")
list(APPEND llvm_tests Transforms/Attributor/long-update-chain.ll
  Transforms/Inline Transforms/LoopUnroll/NVPTX Transforms/EliminateAvailableExternally)
list(APPEND llvm_tests Transforms/Attributor/long-call-chain.ll Transforms/GPUSpecializeCalls)
list(APPEND llvm_tests Transforms/ArgumentPromotion/gpu-integer-copy.ll)
list(APPEND llvm_tests Transforms/GPUIndirectCalls CodeGen/AMDGPU/indirect-call-register-charge.ll
  CodeGen/AMDGPU/call-cycle-register-charge.ll)
list(TRANSFORM llvm_tests PREPEND test/llvm/)
if("quick-build" IN_LIST build_features)
  # It reads the debug output of a unit that comes from the stock archives.
  list(APPEND llvm_tests --filter-out=cgscc-cycle-debug)
endif()

set(lit "${CMAKE_COMMAND}" -E env PYTHONDONTWRITEBYTECODE=1 "${Python3_EXECUTABLE}"
  "${llvm_source}/llvm/utils/lit/lit.py" --succinct --verbose --no-progress-bar)
add_custom_target(check COMMAND ${lit} test/project ${llvm_tests}
  COMMENT "Running the tests" USES_TERMINAL VERBATIM)
# These download the corpus and need a CUDA toolkit.
add_custom_target(check-bench COMMAND ${lit} --param=benchmarks test/project/bench
  COMMENT "Testing the benchmarks" USES_TERMINAL VERBATIM)
add_dependencies(check-bench toolchain)
add_dependencies(check toolchain)
