gravwall_room(USES gravwall_control gravwall_input gravwall_quick Qt6::Qml)
find_path(QRENCODE_INCLUDE_DIR qrencode.h REQUIRED)
find_library(QRENCODE_LIBRARY qrencode REQUIRED)
target_include_directories(gravwall_ui PRIVATE .)
target_include_directories(gravwall_ui SYSTEM PRIVATE ${QRENCODE_INCLUDE_DIR})
target_link_libraries(gravwall_ui PRIVATE ${QRENCODE_LIBRARY})
target_precompile_headers(gravwall_ui PRIVATE <QJsonObject> <QQmlEngine> <QQuickFramebufferObject> <QTimer>)

file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
foreach(file IN LISTS qml_files)
    file(RELATIVE_PATH alias ${PROJECT_SOURCE_DIR} ${file})
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
endforeach()
set_source_files_properties(${PROJECT_SOURCE_DIR}/qml/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
qt_add_qml_module(gravwall_ui URI Gravwall VERSION 1.0 RESOURCE_PREFIX / NO_CACHEGEN
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Gravwall
    DEPENDENCIES QtQuick QtQuick.Layouts
    QML_FILES ${qml_files})
