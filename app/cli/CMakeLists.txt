find_package(ZLIB REQUIRED)
gravwall_room(USES gravwall_bench gravwall_remote gravwall_ui gravwall_uiplugin)
target_link_libraries(gravwall_cli PRIVATE ZLIB::ZLIB)
