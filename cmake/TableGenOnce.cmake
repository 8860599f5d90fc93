# cmake -DCACHED=FOLDER -DOUTPUT=FILE "-DCOMMAND=llvm-tblgen;ARGS" -P TableGenOnce.cmake
# Fills CACHED unless an earlier build did. Some backends write several files.

cmake_path(GET OUTPUT FILENAME name)
cmake_path(GET OUTPUT PARENT_PATH destination)
file(LOCK "${CACHED}.lock")
if(NOT EXISTS "${CACHED}")
  file(REMOVE_RECURSE "${CACHED}.partial")
  file(MAKE_DIRECTORY "${CACHED}.partial")
  execute_process(COMMAND ${COMMAND} -o "${CACHED}.partial/${name}" COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME "${CACHED}.partial" "${CACHED}")
endif()
file(COPY "${CACHED}/" DESTINATION "${destination}")
