# What `cmake --install` and `cpack` lay out. Every path in it is relative, so a prefix can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(summary "Camera blends, cutscene timelines and split screen for the LBA2 community engine")

# The program, and the files that it copies into an engine or plays (see tools/common/data.h).
set(data ${CMAKE_INSTALL_DATADIR}/lba2cine)
install(TARGETS lba2cine)
foreach(folder cfg LIB386/CINE SOURCES/CINE)
    install(DIRECTORY ${folder}/ DESTINATION ${data}/${folder} PATTERN ".*" EXCLUDE)
endforeach()

# The manual. The man page is made from the program's own help, which a cross build cannot run.
install(FILES LICENSE README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES cmake/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME lba2cine)
if(NOT CMAKE_CROSSCOMPILING)
    get_property(subcommands GLOBAL PROPERTY CINE_SUBCOMMANDS)
    add_custom_command(OUTPUT lba2cine.1
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:lba2cine> "-DSUBCOMMANDS=${subcommands}"
                -DVERSION=${PROJECT_VERSION} -P ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake
        DEPENDS lba2cine cmake/man_page.cmake cmake/lba2cine.1.in VERBATIM)
    add_custom_target(man_page ALL DEPENDS lba2cine.1)
    install(FILES ${PROJECT_BINARY_DIR}/lba2cine.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# The library, as lba2cine::cine for CMake and lba2cine for pkg-config.
set(config ${CMAKE_INSTALL_LIBDIR}/cmake/lba2cine)
install(TARGETS cine EXPORT lba2cine INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT lba2cine NAMESPACE lba2cine:: FILE lba2cineTargets.cmake DESTINATION ${config})
install(FILES cmake/lba2cineConfig.cmake DESTINATION ${config})
write_basic_package_version_file(lba2cineConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/lba2cineConfigVersion.cmake DESTINATION ${config})

# A header whose first words are "Private to" stays behind.
file(GLOB headers CONFIGURE_DEPENDS LIB386/CINE/*.h)
foreach(header ${headers})
    file(READ ${header} opening LIMIT 16)
    if(NOT opening MATCHES "^/\\* Private to ")
        install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/CINE)
    endif()
endforeach()

file(RELATIVE_PATH include_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/lba2cine.pc.in lba2cine.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/lba2cine.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR TGZ)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
    include(cmake/windows_zip.cmake)
elseif(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_FILE_NAME lba2cine-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "lba2cine maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${summary})
set(CPACK_PACKAGE_DESCRIPTION "Patches a checkout of the engine, which you then build yourself.\nNeither the engine nor the game is included.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libinih-dev, libpng-dev")
include(CPack)
