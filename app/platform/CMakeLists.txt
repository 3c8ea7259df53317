if(WIN32)
    gravwall_room(SOURCES Windows.cpp WindowsClock.cpp WindowsFirewall.cpp WindowsKeyboardHook.cpp
        USES gravwall_base Qt6::Gui Qt6::Network)
    target_link_libraries(gravwall_platform PRIVATE advapi32 ole32 oleaut32)
else()
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    find_library(XCB_LIBRARY xcb REQUIRED)
    find_library(XCB_INPUT_LIBRARY xcb-xinput REQUIRED)
    find_library(XCB_DPMS_LIBRARY xcb-dpms REQUIRED)
    find_library(WAYLAND_LIBRARY wayland-client REQUIRED)
    find_path(WAYLAND_INCLUDE_DIR wayland-client.h PATH_SUFFIXES wayland REQUIRED)
    gravwall_room(SOURCES LinuxBoot.cpp LinuxDesktop.cpp LinuxDisplays.cpp LinuxSystem.cpp
        USES gravwall_base Qt6::Gui Qt6::Network)
    target_include_directories(gravwall_platform SYSTEM PRIVATE ${WAYLAND_INCLUDE_DIR})
    target_link_libraries(gravwall_platform
        PRIVATE Qt6::DBus ${XCB_INPUT_LIBRARY} ${XCB_DPMS_LIBRARY} ${XCB_LIBRARY} ${WAYLAND_LIBRARY})
endif()
