# Every tests/KIND/test_NAME.c is a cmocka program and the ctest test KIND.NAME.
find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(PNG REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
get_property(subcommands GLOBAL PROPERTY CINE_SUBCOMMANDS)
list(TRANSFORM subcommands PREPEND tool_)
target_link_libraries(test_support PUBLIC ${subcommands} tool_common cine_director PkgConfig::CMOCKA PNG::PNG m)
target_compile_definitions(test_support PUBLIC
    CINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CINE_PROGRAM="$<TARGET_FILE:lba2cine>")

file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source ${programs})
    string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1.\\2" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    add_dependencies(${name} lba2cine)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
target_link_options(unit.playback PRIVATE -Wl,--wrap=malloc,--wrap=calloc)

# Kinds that are not cmocka programs (fuzzers, benchmarks, packaging) and the fixtures bring their own build file.
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt support/*/CMakeLists.txt)
foreach(folder ${folders})
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
