# Every bench_NAME.c is the program bench.NAME, which prints rows of one table. The target `bench` runs
# them all; words in the variable ROWS, in its environment, choose rows. Use a Release build.
add_library(bench_support STATIC EXCLUDE_FROM_ALL bench.c)
target_link_libraries(bench_support PUBLIC test_support)

file(GLOB benchmarks CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} bench_*.c)
set(programs)
foreach(source ${benchmarks})
    string(REGEX REPLACE "bench_(.*)\\.c" "bench.\\1" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE bench_support)
    list(APPEND programs $<TARGET_FILE:${name}>)
endforeach()

add_custom_target(bench COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/table.sh ${programs} USES_TERMINAL VERBATIM)
