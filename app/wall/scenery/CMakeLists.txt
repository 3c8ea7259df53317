gravwall_room(USES gravwall_settings Qt6::Gui)

# Whatever reads pictures needs the decoder. Packaging installs it where the second definition says.
add_dependencies(gravwall_scenery gravwall-decode)
set(decoder gravwall-decode${CMAKE_EXECUTABLE_SUFFIX})
set(installed ${decoder})
if(NOT WIN32)
    file(RELATIVE_PATH installed ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/${decoder})
endif()
set_source_files_properties(DecoderProcess.cpp PROPERTIES
    COMPILE_DEFINITIONS "GRAVWALL_DECODER=\"${decoder}\";GRAVWALL_INSTALLED_DECODER=\"${installed}\"")

set(resources ${PROJECT_SOURCE_DIR}/app/resources)
file(GLOB pictures CONFIGURE_DEPENDS ${resources}/pictures/*.svg)
if(NOT GRAVWALL_SVG)
    # Each built-in picture has a PNG that stands in under its name, since pictures are read by what is in them.
    list(TRANSFORM pictures REPLACE "/pictures/([^/]+)\\.svg$" "/without-svg/\\1.png")
    foreach(picture IN LISTS pictures)
        cmake_path(GET picture STEM name)
        set_source_files_properties(${picture} PROPERTIES QT_RESOURCE_ALIAS pictures/${name}.svg)
    endforeach()
endif()
qt_add_resources(gravwall_scenery pictures PREFIX / BASE ${resources} FILES ${pictures})
