# Somebody else's project, built against the installed library by test_install.c.
cmake_minimum_required(VERSION 3.23)
project(outside C)
find_package(lba2cine REQUIRED)
add_executable(outside outside.c)
target_link_libraries(outside PRIVATE lba2cine::cine)
