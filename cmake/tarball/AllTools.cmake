# `all_tools`: one program that is clang and, by another name, each other tool, so that LLVM is in it once.

# Files that hold a tool's options, and are not compiled here.
set(files_of_clang */libclangCodeGen.a:BackendUtil*)
set(files_of_lld */lld_main.dir/*)
set(files_of_opt */libLLVMOptDriver.a:*)

# SIGNATURE is a type in Main.cpp. The tool's other names follow it.
macro(name_tool name signature)
  string(MAKE_C_IDENTIFIER ${name} id)
  set(names ${name} ${ARGN})
  list(APPEND tool_names ${names})
  list(JOIN names "\", \"" names)
  string(APPEND tool_table "TOOL(${id}, ${signature}, \"${names}\")\n")
  set(files */tool_${name}.dir/* ${files_of_${id}})
  list(TRANSFORM files REPLACE ".+" "KEEP(\\0(.init_array))")
  list(JOIN files " " files)
  string(APPEND tool_sections "    ${id}_begin = .; ${files} ${id}_end = .;\n")
endmacro()

function(compile_tool name folder)
  file(GLOB sources "${tree}/${folder}/*.cpp")
  file(GLOB descriptions "${tree}/${folder}/*Opts.td")
  list(FILTER descriptions EXCLUDE REGEX "/CommonOpts.td$")
  set(tables "${CMAKE_CURRENT_BINARY_DIR}/tables/${name}")
  file(MAKE_DIRECTORY "${tables}")
  foreach(description ${descriptions})
    cmake_path(GET description STEM stem)
    add_custom_command(OUTPUT "${tables}/${stem}.inc"
      COMMAND "${stock_bin}/llvm-tblgen" -gen-opt-parser-defs "-I${tree}/${folder}"
        "-I${llvm_source}/llvm/include" "${description}" -o "${tables}/${stem}.inc"
      VERBATIM)
    list(APPEND sources "${tables}/${stem}.inc")
  endforeach()
  string(MAKE_C_IDENTIFIER ${name} id)
  add_units(tool_${name} ${sources})
  target_include_directories(tool_${name} PRIVATE "${tables}")
  target_compile_definitions(tool_${name} PRIVATE NDEBUG main=${id}_main)
endfunction()

macro(add_tool_from parent name signature)
  compile_tool(${name} ${parent}/tools/${name})
  name_tool(${name} ${signature} ${ARGN})
  list(APPEND tool_objects $<TARGET_OBJECTS:tool_${name}>)
endmacro()

name_tool(clang DriverMain clang++ clang-${base_major} clang-cpp)
name_tool(lld DriverMain ld.lld)
add_tool_from(clang clang-linker-wrapper PlainMain)
add_tool_from(clang clang-nvlink-wrapper PlainMain)
add_tool_from(clang clang-offload-bundler ConstMain)
add_tool_from(clang clang-scan-deps DriverMain)
add_tool_from(clang offload-arch PlainMain amdgpu-arch nvptx-arch)
add_tool_from(llvm llc PlainMain)
add_tool_from(llvm llvm-ar DriverMain llvm-ranlib)
add_tool_from(llvm llvm-cxxfilt DriverMain)
add_tool_from(llvm llvm-link PlainMain)
add_tool_from(llvm llvm-nm DriverMain)
add_tool_from(llvm llvm-objcopy DriverMain llvm-strip)
add_tool_from(llvm llvm-objdump DriverMain)
add_tool_from(llvm llvm-offload-binary ConstMain clang-offload-packager)
add_tool_from(llvm llvm-readobj DriverMain llvm-readelf)
add_tool_from(llvm opt PlainMain)
# llvm-objdump includes this private header, which Debian does not ship, and uses nothing of it.
file(CONFIGURE OUTPUT tables/llvm-objdump/llvm/Config/config.h CONTENT "")

file(CONFIGURE OUTPUT Tools.def CONTENT "${tool_table}")
file(CONFIGURE OUTPUT Initializers.lds
  CONTENT "SECTIONS {\n  .tool_init : {\n${tool_sections}  }\n} INSERT AFTER .init_array;\n")
add_units(dispatch "${CMAKE_CURRENT_SOURCE_DIR}/Main.cpp" "${CMAKE_CURRENT_SOURCE_DIR}/Omissions.cpp")
target_include_directories(dispatch PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(dispatch PRIVATE NDEBUG)

# The objects of build/bin/clang and lld, without their main().
get_target_property(shared_units clang LINK_LIBRARIES)
list(APPEND shared_units lld_main)
list(TRANSFORM shared_units REPLACE ".+" "$<FILTER:$<TARGET_OBJECTS:\\0>,EXCLUDE,-driver[.]cpp>")
add_executable(all_tools $<TARGET_OBJECTS:dispatch> ${shared_units} ${tool_objects})
set(script "${CMAKE_CURRENT_BINARY_DIR}/Initializers.lds")
set_target_properties(all_tools PROPERTIES OUTPUT_NAME clang LINK_DEPENDS "${script}")
target_link_libraries(all_tools PRIVATE old_system)
target_link_options(all_tools PRIVATE -no-pie "-T${script}")
add_custom_command(TARGET all_tools POST_BUILD
  COMMAND "${CMAKE_COMMAND}" "-DNM=${stock_bin}/llvm-nm" "-DBINARY=$<TARGET_FILE:all_tools>"
    -P "${PROJECT_SOURCE_DIR}/cmake/CheckVtables.cmake"
  VERBATIM)
