gravwall_room(USES gravwall_display gravwall_platform gravwall_settings)
target_include_directories(gravwall_input SYSTEM PRIVATE ${LIBLO_INCLUDE_DIR})
target_link_libraries(gravwall_input PRIVATE Qt6::GuiPrivate ${LIBLO_LIBRARY})
qt_extract_metatypes(gravwall_input)
