# What `cmake --install` puts under a prefix, and what the .deb adds to that.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})
set(data ${CMAKE_INSTALL_DATADIR})
set(documents ${data}/doc/gravwall)
set(GRAVWALL_MAINTAINER "${CPACK_PACKAGE_VENDOR} <maintainer@gravwall.invalid>" CACHE STRING "The .deb's maintainer")
string(TIMESTAMP day "%Y-%m-%d" UTC)
string(TIMESTAMP moment "%a, %d %b %Y %H:%M:%S +0000" UTC)

# Fills in the template, and leaves NAME.gz in the build folder.
find_program(GZIP_PROGRAM gzip REQUIRED)
function(gravwall_compress template)
    cmake_path(GET template STEM LAST_ONLY name)
    configure_file(${template} ${made}/${name} @ONLY)
    execute_process(COMMAND ${GZIP_PROGRAM} -9nf ${made}/${name} COMMAND_ERROR_IS_FATAL ANY)
endfunction()
gravwall_compress(${here}/gravwall-boot.1.in)
gravwall_compress(${here}/debian/changelog.in)
configure_file(${here}/gravwall.metainfo.xml.in ${made}/example.gravwall.Gravwall.metainfo.xml @ONLY)
file(RELATIVE_PATH data_from_programs ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})
configure_file(${here}/boot/gravwall-boot.sh ${made}/gravwall-boot @ONLY)

# For a Qt that is not the system's.
set_target_properties(gravwall gravwall-decode PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS gravwall)
install(TARGETS gravwall-decode DESTINATION ${CMAKE_INSTALL_LIBEXECDIR})
install(PROGRAMS ${made}/gravwall-boot TYPE BIN)
install(DIRECTORY ${here}/boot/files/ DESTINATION ${data}/gravwall/boot)
install(PROGRAMS ${here}/boot/session.sh DESTINATION ${data}/gravwall/boot)
install(FILES ${scenes} DESTINATION ${data}/gravwall/scenes)
install(FILES ${PROJECT_SOURCE_DIR}/examples/settings.toml DESTINATION ${data}/gravwall)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples/prometheus ${PROJECT_SOURCE_DIR}/examples/puredata
    DESTINATION ${data}/gravwall)
install(FILES ${here}/gravwall.bash DESTINATION ${data}/bash-completion/completions RENAME gravwall)
install(FILES ${here}/gravwall.desktop DESTINATION ${data}/applications)
install(FILES ${here}/../gravwall.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${made}/example.gravwall.Gravwall.metainfo.xml DESTINATION ${data}/metainfo)
# The program describes its own commands, so its man page can be finished only after the build.
install(CODE "
    set(day ${day})
    set(PROJECT_VERSION ${PROJECT_VERSION})
    execute_process(COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} [[$<TARGET_FILE:gravwall>]] man-sections
        OUTPUT_VARIABLE commands OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    configure_file([[${here}/gravwall.1.in]] [[${made}/gravwall.1]] @ONLY)
    execute_process(COMMAND [[${GZIP_PROGRAM}]] -9nf [[${made}/gravwall.1]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${made}/gravwall.1.gz ${made}/gravwall-boot.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/../NOTICES.txt DESTINATION ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents} RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${documents} PATTERN gallery EXCLUDE)

install(FILES ${made}/changelog.gz DESTINATION ${documents} COMPONENT deb EXCLUDE_FROM_ALL)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} ALL / ${PROJECT_BINARY_DIR} ${PROJECT_NAME} deb /)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER ${GRAVWALL_MAINTAINER})
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "touch wall on which every hand pulls millions of particles")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Gravwall is a kiosk for large multi-touch screens. Each hand on the glass is a
source of gravity for particles that are moved and drawn on the GPU, or with
vector code on the processor where there is none.

The command gravwall-boot makes the machine start straight into the wall.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${here}/debian/postinst ${here}/debian/prerm ${here}/debian/postrm)

# dpkg-shlibdeps finds what is linked. These are loaded at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript qml6-module-qtquick
    qml6-module-qtquick-layouts qt6-image-formats-plugins qt6-qpa-plugins qt6-wayland libegl1 libgles2
    libgl1-mesa-dri fonts-inter)
# For gravwall-boot, for its NTFS sticks, and for the opening hours.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cage, xwayland, libpam-systemd, polkitd, ntfs-3g, systemd-timesyncd | time-daemon")
# For the example of sound, and for words in other scripts.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "puredata-core, fonts-noto-core, fonts-noto-cjk")
