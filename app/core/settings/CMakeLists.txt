gravwall_room(USES gravwall_calendar gravwall_model gravwall_platform)
file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/resources/presets/*.toml)
qt_add_resources(gravwall_settings presets PREFIX / BASE ${PROJECT_SOURCE_DIR}/app/resources FILES ${presets})
