add_library(gravwall_support STATIC support/FlashMeter.cpp support/Reference.cpp support/Rig.cpp)
target_link_libraries(gravwall_support PUBLIC gravwall_app)
target_compile_definitions(gravwall_support PUBLIC GRAVWALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(gravwall_bench bench/Baseline.cpp bench/bench.cpp)
target_link_libraries(gravwall_bench PRIVATE gravwall_support Qt6::OpenGL)
qt_add_resources(gravwall_bench baseline PREFIX / BASE bench FILES bench/shaders/baseline.comp)

add_executable(gravwall_flashes bench/flashes.cpp)
target_link_libraries(gravwall_flashes PRIVATE gravwall_support)

if(GRAVWALL_FUZZ)
    add_executable(gravwall_fuzz fuzz/fuzz.cpp)
    target_link_libraries(gravwall_fuzz PRIVATE gravwall_app)
    target_link_options(gravwall_fuzz PRIVATE -fsanitize=fuzzer)
    return()
endif()

find_package(GTest REQUIRED CONFIG)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.cpp)
add_executable(gravwall_unit ${unit_tests})
target_link_libraries(gravwall_unit PRIVATE gravwall_support gravwall_ui GTest::gmock)
target_precompile_headers(gravwall_unit PRIVATE <gmock/gmock.h> <QJsonObject> <QTemporaryDir> <QVariant> <random>)
add_test(NAME unit COMMAND gravwall_unit)

file(GLOB gpu_tests CONFIGURE_DEPENDS gpu/*.cpp)
add_executable(gravwall_gpu ${gpu_tests})
target_link_libraries(gravwall_gpu PRIVATE gravwall_support gravwall_quick GTest::gmock)
target_precompile_headers(gravwall_gpu PRIVATE <gmock/gmock.h> <QImage> <QOpenGLExtraFunctions> <QVariant> <random>)

# The tests' own code is not worth the time that optimising it takes.
if(NOT MSVC)
    target_compile_options(gravwall_unit PRIVATE -O0)
    target_compile_options(gravwall_gpu PRIVATE -O0)
endif()

if(WIN32)
    add_test(NAME gpu COMMAND gravwall_gpu opengl)
    return()
endif()

# With no display, Qt gives OpenGL ES alone, and no window. The long measurements of the picture are made once.
add_test(NAME gpu-es COMMAND gravwall_gpu es --gtest_filter=-Window*)
add_test(NAME gpu-opengl COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/gpu/with-display.sh $<TARGET_FILE:gravwall_gpu> opengl
    --gtest_filter=-Long*)

add_executable(gravwall_saver support/saver.cpp)
target_link_libraries(gravwall_saver PRIVATE gravwall_app)

# Debian's own Python, for which its packages are installed.
find_program(GRAVWALL_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
file(GLOB e2e_tests CONFIGURE_DEPENDS e2e/test_*.py)
foreach(file IN LISTS e2e_tests)
    get_filename_component(name ${file} NAME_WE)
    string(REPLACE "test_" "e2e-" name ${name})
    add_test(NAME ${name} COMMAND ${GRAVWALL_PYTHON} -B -m pytest -q -p no:cacheprovider --tb=short ${file})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT GRAVWALL=$<TARGET_FILE:gravwall> TIMEOUT 900)
endforeach()
