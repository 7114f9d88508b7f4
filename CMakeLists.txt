cmake_minimum_required(VERSION 3.23)
file(STRINGS SOURCES/CINE/version.txt CINE_VERSION LIMIT_COUNT 1)
project(lba2cine VERSION ${CINE_VERSION} LANGUAGES C)

option(BUILD_TESTING "Build the tests (needs cmocka)" ON)
option(CINE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CINE_WERROR "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 99)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wcast-qual
                    -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla -Wundef)
if(CINE_WERROR)
    add_compile_options(-Werror)
endif()
if(CINE_SANITIZE)
    set(CINE_SANITIZERS -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_compile_options(-O1 ${CINE_SANITIZERS})
    add_link_options(${CINE_SANITIZERS})
endif()

add_subdirectory(SOURCES/CINE)
add_subdirectory(tools)
include(cmake/install.cmake OPTIONAL)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
