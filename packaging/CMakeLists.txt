# The install rules and the installers: a .deb on Linux, an NSIS installer on Windows.
set(CPACK_PACKAGE_VENDOR "The Gravwall contributors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
file(GLOB scenes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenes/*.toml)

if(WIN32)
    include(windows/Package.cmake)
else()
    include(linux/Package.cmake)
endif()
include(CPack)
