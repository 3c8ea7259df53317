add_executable(gravwall_controls main.cpp)
set_target_properties(gravwall_controls PROPERTIES AUTOMOC ON)
target_link_libraries(gravwall_controls PRIVATE gravwall_ui gravwall_uiplugin Qt6::GuiPrivate Qt6::QuickTest Qt6::Test)
qt_add_qml_module(gravwall_controls URI GravwallTesting VERSION 1.0 RESOURCE_PREFIX / NO_CACHEGEN
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/GravwallTesting
    DEPENDENCIES QtQuick
    SOURCES Fingers.h)
add_test(NAME qml COMMAND gravwall_controls -input ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(qml PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QUICK_BACKEND=software;QT_FORCE_STDERR_LOGGING=1")
