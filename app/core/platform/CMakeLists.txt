if(WIN32)
    gravwall_room(SOURCES Firewall.cpp Windows.cpp WindowsClock.cpp WindowsFirewall.cpp WindowsKeyboardHook.cpp WindowsWorker.cpp
        USES gravwall_base Qt6::Gui Qt6::Network)
    target_link_libraries(gravwall_platform PRIVATE advapi32 ole32 oleaut32 powrprof)
else()
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    find_library(XCB_LIBRARY xcb REQUIRED)
    find_library(XCB_INPUT_LIBRARY xcb-xinput REQUIRED)
    find_library(XCB_DPMS_LIBRARY xcb-dpms REQUIRED)
    find_library(WAYLAND_LIBRARY wayland-client REQUIRED)
    find_path(WAYLAND_INCLUDE_DIR wayland-client.h PATH_SUFFIXES wayland REQUIRED)
    gravwall_room(SOURCES Firewall.cpp LinuxBoot.cpp LinuxDesktop.cpp LinuxDisplays.cpp LinuxSystem.cpp LinuxWorker.cpp
        USES gravwall_base Qt6::Gui Qt6::Network)
    target_include_directories(gravwall_platform SYSTEM PRIVATE ${WAYLAND_INCLUDE_DIR})
    target_link_libraries(gravwall_platform
        PRIVATE Qt6::DBus ${XCB_INPUT_LIBRARY} ${XCB_DPMS_LIBRARY} ${XCB_LIBRARY} ${WAYLAND_LIBRARY})

    # Only the bundle needs this plugin, and not every Qt has eglfs. Qt's own CMake package for eglfs would ask for the
    # headers of every input library.
    find_library(EGLFS_LIBRARY Qt6EglFSDeviceIntegration PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS} NO_DEFAULT_PATH)
    find_path(EGLFS_INCLUDE_DIR private/qeglfsdeviceintegration_p.h NO_DEFAULT_PATH
        PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_HEADERS}/QtEglFSDeviceIntegration/${Qt6_VERSION}/QtEglFSDeviceIntegration)
    find_library(EGL_LIBRARY EGL)
    if(EGLFS_LIBRARY AND EGLFS_INCLUDE_DIR AND EGL_LIBRARY)
        add_library(gravwall_headless_egl MODULE HeadlessEgl.cpp)
        target_include_directories(gravwall_headless_egl SYSTEM PRIVATE ${EGLFS_INCLUDE_DIR})
        target_link_libraries(gravwall_headless_egl PRIVATE gravwall_options Qt6::GuiPrivate ${EGLFS_LIBRARY} ${EGL_LIBRARY})
        target_compile_definitions(gravwall_headless_egl PRIVATE QT_EGL_NO_X11) # As eglfs has, or EGL's types differ.
        target_link_options(gravwall_headless_egl PRIVATE LINKER:--no-undefined)
        set_target_properties(gravwall_headless_egl PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    endif()
endif()
