gravwall_room(USES gravwall_settings Qt6::Gui Qt6::Svg)
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/resources/pictures/*.svg)
qt_add_resources(gravwall_scenery pictures PREFIX / BASE ${PROJECT_SOURCE_DIR}/app/resources FILES ${pictures})
