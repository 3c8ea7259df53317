find_path(MICROHTTPD_INCLUDE_DIR microhttpd.h REQUIRED)
find_library(MICROHTTPD_LIBRARY NAMES microhttpd libmicrohttpd-dll libmicrohttpd REQUIRED)
gravwall_room(USES gravwall_control)
target_include_directories(gravwall_remote SYSTEM PRIVATE ${MICROHTTPD_INCLUDE_DIR})
target_link_libraries(gravwall_remote PRIVATE ${MICROHTTPD_LIBRARY} $<$<BOOL:${WIN32}>:ws2_32>)

# Without GnuTLS the wall cannot make its own certificate, and says so when it is asked to.
find_package(GnuTLS)
if(GNUTLS_FOUND)
    target_link_libraries(gravwall_remote PRIVATE GnuTLS::GnuTLS)
    set_source_files_properties(Certificate.cpp PROPERTIES COMPILE_DEFINITIONS GRAVWALL_HAS_GNUTLS)
elseif(NOT WIN32)
    message(WARNING "GnuTLS was not found, so this build cannot give phones HTTPS.")
endif()

file(GLOB page CONFIGURE_DEPENDS web/*.*)
set(icon ${PROJECT_SOURCE_DIR}/packaging/gravwall.svg)
set_source_files_properties(${icon} PROPERTIES QT_RESOURCE_ALIAS web/gravwall.svg)
qt_add_resources(gravwall_remote web PREFIX / BASE . FILES ${page} ${icon})
