gravwall_room(USES gravwall_cpu_engine gravwall_usage gravwall_scenery)
qt_add_resources(gravwall_show scenes PREFIX / BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/scenes/demonstration.toml)
