gravwall_room(SOURCES Bitmap.cpp Exif.cpp SvgSource.cpp USES gravwall_base Qt6::Gui)

# Only this program decodes pictures, and only it loads librsvg.
add_executable(gravwall-decode main.cpp)
target_link_libraries(gravwall-decode PRIVATE gravwall_decoder)
if(GRAVWALL_SVG)
    find_package(PkgConfig)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(RSVG IMPORTED_TARGET librsvg-2.0>=2.52)
    endif()
    if(NOT RSVG_FOUND)
        message(FATAL_ERROR "SVG is drawn by librsvg 2.52 or newer, which pkg-config does not find. Install it, or "
                            "configure with -DGRAVWALL_SVG=OFF for a wall that reads only PNG, JPEG and WebP.")
    endif()
    target_sources(gravwall-decode PRIVATE Svg.cpp)
    target_link_libraries(gravwall-decode PRIVATE PkgConfig::RSVG)
    target_compile_definitions(gravwall-decode PRIVATE QT_NO_KEYWORDS) # GLib has a member named "signals".
else()
    message(STATUS "GRAVWALL_SVG is off: this wall will refuse SVG files.")
    target_sources(gravwall-decode PRIVATE NoSvg.cpp)
endif()
