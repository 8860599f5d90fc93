# Lays the series over the LLVM source as `tree`, anew whenever either changes.

set(tree "${PROJECT_BINARY_DIR}/llvm-project")
set(series "${Python3_EXECUTABLE}" "${PROJECT_SOURCE_DIR}/utils/series.py" "--source=${llvm_source}")

file(GLOB_RECURSE new_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" clang/* llvm/*)
file(GLOB series_inputs CONFIGURE_DEPENDS patches/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${series_inputs})

execute_process(COMMAND ${series} stage "${tree}" RESULT_VARIABLE failed ERROR_VARIABLE cause)
if(failed)
  message(FATAL_ERROR "${cause}")
endif()
