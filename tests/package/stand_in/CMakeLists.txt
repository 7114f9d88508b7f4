# Stands in for the engine's build in test_engine_build.c: a C++98 program that takes all of the director.
cmake_minimum_required(VERSION 3.23)
project(stand_in C CXX)
set(CMAKE_CXX_STANDARD 98)
add_compile_options(-Wall -Wextra -Werror)

set(LBA2_EXECUTABLE_NAME stand_in)
add_executable(stand_in stand_in.cpp)
add_subdirectory(../../../SOURCES/CINE director)
target_link_options(stand_in PRIVATE -Wl,--as-needed)
target_link_libraries(stand_in PRIVATE -Wl,--whole-archive cine_director cine -Wl,--no-whole-archive)
include(../../../SOURCES/CINE/ENGINE/platforms.cmake)
