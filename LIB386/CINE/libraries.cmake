# Finds inih and libpng as the targets inih::inih and PNG::PNG, or stops and says what to install.

function(cine_stop_without what advice)
    # The leading spaces keep CMake from breaking a command over two lines.
    message(FATAL_ERROR " lba2cine needs ${what}.\n ${advice}\n"
                        " Or give the engine blends and split screen alone, with -DCINE_TIMELINES=OFF.")
endfunction()

# Points a target at its library's static form. That has a cache entry of its own, so that LBA2_LINK_STATIC
# can be switched in a build folder that exists.
function(cine_use_archive target library archive_name)
    get_target_property(found ${target} LOCATION)
    cmake_path(GET found PARENT_PATH folder)
    string(TOUPPER CINE_${library}_ARCHIVE archive)
    find_library(${archive} ${archive_name} HINTS "${folder}")
    if(NOT ${archive})
        cine_stop_without("${archive_name} for LBA2_LINK_STATIC, but found only ${found}"
                          "Install a static ${library}, or name one with -D${archive}=FILE.")
    endif()
    set_target_properties(${target} PROPERTIES IMPORTED_LOCATION "${${archive}}")
    foreach(configuration RELEASE DEBUG)
        set_target_properties(${target} PROPERTIES IMPORTED_LOCATION_${configuration} "${${archive}}")
    endforeach()
endfunction()

find_path(CINE_INIH_INCLUDE ini.h)
find_library(CINE_INIH_LIBRARY inih)
find_package(PNG 1.6 QUIET)

set(missing "")
if(NOT CINE_INIH_INCLUDE OR NOT CINE_INIH_LIBRARY)
    list(APPEND missing inih)
endif()
if(NOT PNG_FOUND)
    list(APPEND missing libpng)
endif()
if(missing)
    cine_install_advice(advice ${missing})
    list(TRANSFORM missing REPLACE libpng "libpng 1.6")
    list(JOIN missing " and " missing)
    cine_stop_without("${missing} for timelines and rules" "${advice}")
endif()

add_library(inih::inih UNKNOWN IMPORTED)
set_target_properties(inih::inih PROPERTIES IMPORTED_LOCATION "${CINE_INIH_LIBRARY}"
                                            INTERFACE_INCLUDE_DIRECTORIES "${CINE_INIH_INCLUDE}")
# Other folders link these targets too, and a later find_package(PNG) keeps the ones that it sees.
set_target_properties(inih::inih PNG::PNG ZLIB::ZLIB PROPERTIES IMPORTED_GLOBAL ON)

if(LBA2_LINK_STATIC)
    cine_use_archive(inih::inih inih libinih.a)
    cine_use_archive(PNG::PNG libpng libpng.a)
    target_link_libraries(PNG::PNG INTERFACE m)
    if(NOT APPLE) # where zlib is a part of the system, and has no static form
        cine_use_archive(ZLIB::ZLIB zlib libz.a)
    endif()
endif()
