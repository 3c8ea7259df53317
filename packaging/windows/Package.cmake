# The Windows programs around gravwall.exe, the install rules, and the NSIS installer.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})

add_executable(gravwallw WIN32 ${here}/Launcher.cpp)
target_link_libraries(gravwallw PRIVATE gravwall_options shlwapi)
add_executable(gravwall-boot
    ${here}/boot/Account.cpp ${here}/boot/KioskMode.cpp ${here}/boot/Registry.cpp ${here}/boot/Walls.cpp
    ${here}/boot/main.cpp)
target_link_libraries(gravwall-boot PRIVATE gravwall_platform advapi32 wtsapi32)

# Gives a program its icon, manifest and version data, and installs it.
function(gravwall_ship program description)
    configure_file(${here}/program.rc.in ${made}/${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${made}/${program}.rc)
    if(MSVC)
        target_link_options(${program} PRIVATE /MANIFEST:NO)
    endif()
    install(TARGETS ${program} RUNTIME DESTINATION .)
endfunction()
gravwall_ship(gravwall "Gravwall")
gravwall_ship(gravwallw "Gravwall, with no console")
gravwall_ship(gravwall-decode "Gravwall's decoder of pictures")
gravwall_ship(gravwall-boot "Gravwall's kiosk mode")

install(FILES ${scenes} DESTINATION scenes)
install(FILES ${PROJECT_SOURCE_DIR}/examples/settings.toml DESTINATION examples)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples/prometheus ${PROJECT_SOURCE_DIR}/examples/puredata DESTINATION examples)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION docs PATTERN gallery EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES ${here}/../NOTICES.txt DESTINATION .)

set(GRAVWALL_LICENSE_TEXTS /usr/share/common-licenses CACHE PATH
    "A folder with the licences, in files named GPL-3, LGPL-3, LGPL-2.1, Apache-2.0, cli11, libarchive and zlib")
set(GRAVWALL_QT_SOURCES ${QT6_INSTALL_PREFIX}/../Src CACHE PATH # Where Qt's own installer puts them.
    "A folder with the sources of this Qt's qtbase, qtdeclarative and any other module that is shipped")
if(MSVC)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
endif()
cmake_path(GET LIBLO_LIBRARY PARENT_PATH liblo_folder)
set(dll_folders ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${liblo_folder}/../bin)
if(MINGW)
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
    list(APPEND dll_folders ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
endif()
configure_file(${here}/Runtime.cmake.in ${made}/Runtime.cmake @ONLY)
install(SCRIPT ${made}/Runtime.cmake)

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_FILE_NAME gravwall-${PROJECT_VERSION}-setup)
set(CPACK_GRAVWALL_SOURCES ${here})
set(CPACK_PRE_BUILD_SCRIPTS ${here}/ListFiles.cmake)
list(APPEND CMAKE_MODULE_PATH ${here}) # CPack looks there for NSIS.template.in.
