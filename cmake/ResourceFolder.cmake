# `resource`: clang's headers and runtimes. It is links to stock's, with room for OpenMP's.

set(resource_path resource)
set(resource "${PROJECT_BINARY_DIR}/${resource_path}")
set(stock_resource "${GPU_INLINE_STOCK}/lib/clang/${base_major}")
set(host_runtimes "${resource}/lib/${host_triple}")
# clang reads one file for its mode and one for its target. The latter is stock's, in which a site
# may choose a GCC; clang ignores the link where stock has none.
foreach(mode clang clang++ clang-cpp)
  configure_file(cmake/clang.cfg.in "${bin}/${mode}.cfg" @ONLY)
endforeach()
file(CREATE_LINK "${stock_bin}/${host_triple}.cfg" "${bin}/${host_triple}.cfg" SYMBOLIC)

file(MAKE_DIRECTORY "${resource}/include" "${host_runtimes}")
file(GLOB stock_headers CONFIGURE_DEPENDS RELATIVE "${stock_resource}" "${stock_resource}/include/*")
list(FILTER stock_headers EXCLUDE REGEX "^include/omp")
foreach(path ${stock_headers} lib/linux share)
  file(CREATE_LINK "${stock_resource}/${path}" "${resource}/${path}" SYMBOLIC)
endforeach()
