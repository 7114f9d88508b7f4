# The zip holds one program that needs no DLL but Windows' own, and the notices of the libraries inside it.
# cpack refuses to make anything less. The build itself is not held up, since patching needs no zip.
set(CINE_ZIP_NOTICES crt libinih libpng zlib SDL2 SDL2_mixer xxhash CACHE STRING
    "The libraries in lba2cine.exe, as folders of share/licenses. crt is MinGW-w64's runtime")

set(lacks "")
if(NOT LBA2_LINK_STATIC)
    string(APPEND lacks "\n   -DLBA2_LINK_STATIC=ON")
endif()
if(NOT TARGET tool_play)
    string(APPEND lacks "\n   SDL2 and SDL2_mixer, for play")
endif()
if(NOT TARGET tool_capture)
    string(APPEND lacks "\n   xxhash.h, for capture and compare")
endif()
if(NOT CINE_STB_VORBIS)
    string(APPEND lacks "\n   stb_vorbis, for check")
endif()
foreach(library ${CINE_ZIP_NOTICES})
    set(notice share/licenses/${library})
    find_path(CINE_NOTICE_PREFIX_${library} ${notice} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
              PATHS ${CMAKE_FIND_ROOT_PATH} ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH})
    if(NOT CINE_NOTICE_PREFIX_${library})
        string(APPEND lacks "\n   the licence of ${library}, in a prefix's ${notice}")
    elseif(LBA2_LINK_STATIC)
        install(DIRECTORY ${CINE_NOTICE_PREFIX_${library}}/${notice} DESTINATION licenses)
    endif()
endforeach()

if(lacks)
    set(CPACK_INSTALL_SCRIPTS ${PROJECT_BINARY_DIR}/refuse_zip.cmake)
    file(WRITE ${CPACK_INSTALL_SCRIPTS} "message(FATAL_ERROR \" A zip for a bare Windows still needs:${lacks}\")\n")
endif()
