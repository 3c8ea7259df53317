find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
gravwall_room(USES gravwall_scenery)
target_link_libraries(gravwall_transfer PRIVATE LibArchive::LibArchive ZLIB::ZLIB)
