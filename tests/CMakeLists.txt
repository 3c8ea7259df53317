add_library(gravwall_support STATIC support/FlashMeter.cpp support/Reference.cpp support/Rig.cpp)
target_link_libraries(gravwall_support PUBLIC gravwall_app)
target_compile_definitions(gravwall_support PUBLIC GRAVWALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(gravwall_bench bench/Baseline.cpp bench/bench.cpp)
target_link_libraries(gravwall_bench PRIVATE gravwall_support Qt6::OpenGL)
qt_add_resources(gravwall_bench baseline PREFIX / BASE bench FILES bench/shaders/baseline.comp)

add_executable(gravwall_flashes bench/flashes.cpp)
target_link_libraries(gravwall_flashes PRIVATE gravwall_support)
