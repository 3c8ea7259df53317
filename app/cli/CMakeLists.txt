find_package(ZLIB REQUIRED)
gravwall_room(USES gravwall_bench gravwall_remote gravwall_ui gravwall_uiplugin)
target_link_libraries(gravwall_cli PRIVATE CLI11::CLI11 ZLIB::ZLIB)
# A command registers itself and nothing refers to it, so the linker would leave it in the archive.
target_link_libraries(gravwall_cli INTERFACE $<TARGET_OBJECTS:gravwall_cli>)
