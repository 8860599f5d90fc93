# `revision`: the commit of this checkout, for --version and the packages.

function(ask_git variable)
  execute_process(COMMAND git --git-dir=.git ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  set(${variable} "${answer}" PARENT_SCOPE)
endfunction()

ask_git(revision rev-parse --short=12 HEAD)
ask_git(commit_count rev-list --count HEAD)
if(revision STREQUAL "")
  set(revision unknown)
  set(commit_count 0)
endif()
set(package_version "${base_version}+${commit_count}.g${revision}")
ask_git(head_log rev-parse --path-format=absolute --git-path logs/HEAD)
if(EXISTS "${head_log}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${head_log}")
endif()
