cmake_minimum_required(VERSION 4.4)
project(sum CXX)

include(CheckIPOSupported)
check_ipo_supported()
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
find_package(OpenMP REQUIRED)

add_library(body STATIC sum.cpp)
target_link_libraries(body PUBLIC OpenMP::OpenMP_CXX)
file(TOUCH "${PROJECT_BINARY_DIR}/empty.cpp")
add_executable(sum "${PROJECT_BINARY_DIR}/empty.cpp")
target_link_libraries(sum PRIVATE body)
