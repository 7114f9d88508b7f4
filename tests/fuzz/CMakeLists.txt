# Every fuzz_NAME.c is the program and the ctest test fuzz.NAME. Its seeds are seeds/NAME/ and cfg/.
# driver.c gives each a short, repeatable run with any compiler; scripts/fuzz.sh a long one with libFuzzer.
option(CINE_FUZZ "Link the fuzzers with libFuzzer (needs clang)" OFF)

if(CINE_FUZZ)
    foreach(library cine cine_director tool_common ${subcommands})
        target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
        target_link_options(${library} INTERFACE -fsanitize=fuzzer-no-link)
    endforeach()
endif()
add_library(fuzz_driver OBJECT driver.c)
target_link_libraries(fuzz_driver PRIVATE test_support)

file(GLOB fuzzers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} fuzz_*.c)
foreach(source ${fuzzers})
    string(REGEX REPLACE "fuzz_(.*)\\.c" "\\1" name ${source})
    add_executable(fuzz.${name} ${source})
    target_link_libraries(fuzz.${name} PRIVATE test_support)
    if(CINE_FUZZ)
        target_compile_options(fuzz.${name} PRIVATE -fsanitize=fuzzer)
        target_link_options(fuzz.${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_link_libraries(fuzz.${name} PRIVATE fuzz_driver)
        add_test(NAME fuzz.${name}
                 COMMAND fuzz.${name} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name} ${PROJECT_SOURCE_DIR}/cfg)
    endif()
endforeach()
