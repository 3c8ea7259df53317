gravwall_room(USES gravwall_options Qt6::Concurrent Qt6::Core)
target_include_directories(gravwall_base SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
target_precompile_headers(gravwall_base PRIVATE <QDateTime> <QDir> <QJsonObject> <QTimer> <QVariant>)
# One sets macros of its own for toml++, and the other includes <windows.h>.
set_source_files_properties(Sync.cpp Toml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
