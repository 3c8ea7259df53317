# The Windows programs around gravwall.exe, the install rules, and the NSIS installer.
set(here ${CMAKE_CURRENT_LIST_DIR})

add_executable(gravwallw WIN32 ${here}/Launcher.cpp)
target_link_libraries(gravwallw PRIVATE gravwall_options shlwapi)
add_executable(gravwall-boot
    ${here}/boot/Account.cpp ${here}/boot/KioskMode.cpp ${here}/boot/Registry.cpp ${here}/boot/Walls.cpp
    ${here}/boot/main.cpp)
target_link_libraries(gravwall-boot PRIVATE gravwall_platform advapi32 wtsapi32)

# Gives a program its icon, its version data, and the manifest that makes UTF-8 its code page.
function(gravwall_describe program description)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endfunction()
gravwall_describe(gravwall "Gravwall")
gravwall_describe(gravwallw "Gravwall, with no console")
gravwall_describe(gravwall-decode "Gravwall's decoder of pictures")
gravwall_describe(gravwall-boot "Gravwall's kiosk mode")

install(TARGETS gravwall gravwallw gravwall-decode gravwall-boot RUNTIME DESTINATION .)
install(FILES ${scenes} DESTINATION scenes)
install(FILES ${PROJECT_SOURCE_DIR}/examples/settings.toml DESTINATION examples)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples/prometheus ${PROJECT_SOURCE_DIR}/examples/puredata DESTINATION examples)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION docs PATTERN gallery EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES ${here}/../NOTICES.txt DESTINATION .)

find_program(GRAVWALL_BASH bash REQUIRED)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
    \"${CMAKE_COMMAND}\" -E env \"OBJDUMP=${CMAKE_OBJDUMP}\" \"QMLIMPORTSCANNER=$<TARGET_FILE:Qt6::qmlimportscanner>\"
    \"${GRAVWALL_BASH}\" \"${here}/gather-dlls.sh\" \"${QT6_INSTALL_PREFIX}\" \"\${CMAKE_INSTALL_PREFIX}\")")

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_FILE_NAME gravwall-${PROJECT_VERSION}-setup)
set(CPACK_GRAVWALL_SOURCES ${here})
set(CPACK_PRE_BUILD_SCRIPTS ${here}/ListFiles.cmake)
list(APPEND CMAKE_MODULE_PATH ${here}) # CPack looks there for NSIS.template.in.
