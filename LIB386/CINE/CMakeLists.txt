# The library: maths and file formats. Built the same way here and inside a patched engine.

# Sets `result` to the C files in and below the calling folder. The engine allows no platform conditional in
# our sources, so what differs by system stands in a pair of files, NAME_posix.c and NAME_windows.c.
function(cine_find_sources result)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.c$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.c$")
    endif()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

cine_find_sources(cine_sources)
add_library(cine STATIC ${cine_sources})
set_target_properties(cine PROPERTIES C_STANDARD 99 POSITION_INDEPENDENT_CODE ON)
target_include_directories(cine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/..>)

find_path(CINE_INIH_INCLUDE ini.h)
find_library(CINE_INIH_LIBRARY inih)
if(CINE_INIH_INCLUDE AND CINE_INIH_LIBRARY)
    target_include_directories(cine SYSTEM PRIVATE ${CINE_INIH_INCLUDE})
    target_link_libraries(cine PUBLIC ${CINE_INIH_LIBRARY})
    target_compile_definitions(cine PUBLIC CINE_HAVE_INIH)
else()
    message(STATUS "lba2cine: no timelines or rules, since inih is missing (Debian: libinih-dev)")
endif()
