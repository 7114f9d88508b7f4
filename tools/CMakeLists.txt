# The lba2cine program: a folder per subcommand, and common/ for what they share.
add_executable(lba2cine main.c)
set_target_properties(lba2cine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(lba2cine PRIVATE CINE_VERSION="${PROJECT_VERSION}")
target_include_directories(lba2cine PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
if(WIN32)
    enable_language(RC)
    target_sources(lba2cine PRIVATE ${PROJECT_SOURCE_DIR}/SOURCES/CINE/manifest.rc)
    if(LBA2_LINK_STATIC)
        target_link_options(lba2cine PRIVATE -static)
    endif()
endif()

cine_find_sources(common_sources)
list(FILTER common_sources INCLUDE REGEX "^common/")
add_library(tool_common STATIC ${common_sources})
target_include_directories(tool_common PUBLIC .)
target_link_libraries(tool_common PUBLIC cine)
target_link_libraries(lba2cine PRIVATE tool_common)

# The two ways in which common/data.c finds our files. Test programs look for them too.
include(GNUInstallDirs)
file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/lba2cine)
target_compile_definitions(tool_common PRIVATE CINE_DATA_FROM_PROGRAM="${data_from_program}")
foreach(folder . tests)
    file(WRITE ${PROJECT_BINARY_DIR}/${folder}/lba2cine.checkout "${PROJECT_SOURCE_DIR}\n")
endforeach()

# Builds the calling folder's C files as tool_NAME, which must define `const Subcommand NAME_subcommand`.
function(cine_subcommand name)
    cine_find_sources(sources)
    list(FILTER sources EXCLUDE REGEX /)
    add_library(tool_${name} STATIC ${sources})
    target_link_libraries(tool_${name} PUBLIC tool_common)
    target_link_libraries(lba2cine PRIVATE tool_${name})
    set_property(GLOBAL APPEND PROPERTY CINE_SUBCOMMANDS ${name})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder ${folders})
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

# A static SDL2_mixer holds a copy of stb_vorbis too, so the functions of check's copy get names of their own.
# The compiler then no longer takes its calls of them for a system header's, and would warn of one.
if(WIN32 AND LBA2_LINK_STATIC AND CINE_STB_VORBIS)
    file(READ ${CINE_STB_VORBIS} stb_vorbis)
    string(REGEX MATCHALL "stb_vorbis_[a-z_]+\\(" new_names "${stb_vorbis}")
    list(REMOVE_DUPLICATES new_names)
    list(TRANSFORM new_names REPLACE "(.*)\\(" "\\1=check_\\1")
    set_source_files_properties(check/vorbis.c DIRECTORY check PROPERTIES
                                COMPILE_DEFINITIONS "${new_names}" COMPILE_OPTIONS -Wno-sign-conversion)
endif()

get_property(subcommands GLOBAL PROPERTY CINE_SUBCOMMANDS)
list(TRANSFORM subcommands REPLACE ".+" "SUBCOMMAND(\\0)")
list(JOIN subcommands "\n" subcommands)
file(CONFIGURE OUTPUT subcommands.inc CONTENT "${subcommands}\n")
