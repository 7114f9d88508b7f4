# Read by find_package(lba2cine). The library is static, so what it needs is sought on the user's machine.
include(CMakeFindDependencyMacro)
find_dependency(PNG 1.6)

if(NOT TARGET inih::inih)
    find_library(CINE_INIH_LIBRARY inih)
    if(NOT CINE_INIH_LIBRARY)
        set(lba2cine_FOUND FALSE)
        set(lba2cine_NOT_FOUND_MESSAGE "lba2cine needs inih. Install it, or set CINE_INIH_LIBRARY.")
        return()
    endif()
    add_library(inih::inih UNKNOWN IMPORTED)
    set_target_properties(inih::inih PROPERTIES IMPORTED_LOCATION "${CINE_INIH_LIBRARY}")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/lba2cineTargets.cmake")
