# cmake -DNM=llvm-nm -DBINARY=FILE -P CheckVtables.cmake
# A TTI vtable from the stock archives lacks our hook, yet links without a word.

execute_process(
  COMMAND "${NM}" --defined-only --print-size "${BINARY}"
  COMMAND grep -E " _ZTV.*(TTIImpl|TargetTransformInfoImplBase)E$"
  COMMAND sort -k2,2r
  OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[0-9a-f]+ . _ZTV[^\n]+" vtables "${listing}")
list(GET vtables 0 largest)
string(REGEX MATCH "^[0-9a-f]+" patched_size "${largest}")
list(FILTER vtables EXCLUDE REGEX "^${patched_size} ")
if(vtables)
  list(TRANSFORM vtables REPLACE ".* " "")
  file(REMOVE "${BINARY}")
  message(FATAL_ERROR "Stale vtable in ${BINARY}: ${vtables} came from a stock archive. "
    "Add the unit that defines it to vtable_owners in cmake/RelinkBuild.cmake.")
endif()
