add_library(gravwall_support STATIC support/FlashMeter.cpp support/Reference.cpp support/Rig.cpp)
target_link_libraries(gravwall_support PUBLIC gravwall_backend gravwall_show)
# The scenes are resources of the library, because the bundle runs the engines' tests where there are no sources.
file(GLOB scenes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenes/*.toml)
qt_add_resources(gravwall_support test_scenes PREFIX /source BASE ${PROJECT_SOURCE_DIR} FILES ${scenes})
target_compile_definitions(gravwall_support
    PRIVATE GRAVWALL_SOURCE_DIR=":/source" INTERFACE GRAVWALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(gravwall_flashes flashes/flashes.cpp)
target_link_libraries(gravwall_flashes PRIVATE gravwall_support)

if(GRAVWALL_FUZZ)
    add_executable(gravwall_fuzz fuzz/fuzz.cpp)
    target_link_libraries(gravwall_fuzz PRIVATE gravwall_decoder gravwall_remote)
    target_link_options(gravwall_fuzz PRIVATE -fsanitize=fuzzer)
    return()
endif()

find_package(GTest REQUIRED CONFIG)

# The tests' own code is not worth the time that optimising it takes.
set(unoptimised -O0)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.cpp)
add_executable(gravwall_unit ${unit_tests} ${PROJECT_SOURCE_DIR}/app/cli/FirewallChecks.cpp)
target_link_libraries(gravwall_unit PRIVATE gravwall_support gravwall_remote GTest::gmock)
target_precompile_headers(gravwall_unit PRIVATE <gmock/gmock.h> <QJsonObject> <QTemporaryDir> <QVariant> <random>)
target_compile_options(gravwall_unit PRIVATE ${unoptimised})
add_test(NAME unit COMMAND gravwall_unit)

# Classes with signals, timers or sockets.
find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
file(GLOB qt_tests CONFIGURE_DEPENDS qt/*Test.cpp)
add_executable(gravwall_qt qt/main.cpp ${qt_tests})
target_link_libraries(gravwall_qt PRIVATE gravwall_support gravwall_remote gravwall_ui gravwall_uiplugin Qt6::Test)
target_precompile_headers(gravwall_qt PRIVATE <QGuiApplication> <QJsonObject> <QTemporaryDir> <QTest> <random>)
target_compile_options(gravwall_qt PRIVATE ${unoptimised})
set_target_properties(gravwall_qt PROPERTIES AUTOMOC ON)
foreach(file IN LISTS qt_tests)
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME qt-${name} COMMAND gravwall_qt ${name})
    set_tests_properties(qt-${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_FORCE_STDERR_LOGGING=1")
endforeach()

add_subdirectory(qml)

file(GLOB engine_tests CONFIGURE_DEPENDS engine/*.cpp cpu/*.cpp gpu/*.cpp)
add_executable(gravwall_engines ${engine_tests})
target_link_libraries(gravwall_engines PRIVATE gravwall_support gravwall_quick GTest::gmock)
qt_add_resources(gravwall_engines readers PREFIX / BASE gpu FILES gpu/shaders/read-cells.comp)
target_precompile_headers(gravwall_engines PRIVATE <gmock/gmock.h> <QImage> <QOpenGLExtraFunctions> <QVariant> <random>)
target_compile_options(gravwall_engines PRIVATE ${unoptimised})

if(WIN32)
    foreach(program gravwall_unit gravwall_qt gravwall_controls gravwall_engines)
        gravwall_describe(${program} "A test of Gravwall")
        target_compile_options(${program} PRIVATE -Wa,-mbig-obj)
    endforeach()
    add_test(NAME cpu COMMAND gravwall_engines cpu)
    add_test(NAME gpu COMMAND gravwall_engines opengl)
    return()
endif()

# The end-to-end tests mostly wait, so the engines' run beside them, on the time that is left over.
add_test(NAME cpu COMMAND nice -n 19 $<TARGET_FILE:gravwall_engines> cpu)

# Every driver runs every short test, and the long measurements are made once. The loop over the hands has two forms:
# OpenGL ES runs the motion's tests in both, and the two drivers of desktop OpenGL take one form each.
set(with_display nice -n 19 ${CMAKE_CURRENT_SOURCE_DIR}/gpu/with-display.sh $<TARGET_FILE:gravwall_engines>)
add_test(NAME gpu-es COMMAND ${with_display} es --gtest_filter=-Each/P*/plain)
add_test(NAME gpu-opengl COMMAND ${with_display} opengl --gtest_filter=-*Long*:*/plain)

# Zink goes through Vulkan, which forgives less. softpipe is a bare OpenGL ES 3.1, and slow.
add_test(NAME gpu-zink COMMAND ${with_display} opengl --gtest_filter=-*Long*:*/unrolled)
add_test(NAME gpu-softpipe COMMAND ${with_display} es
    --gtest_filter=*EveryWorkedCollision*:*ExactlyItsOwnPixel*/unrolled:*AnsweredInTheSameFrame*/unrolled:GpuCells*)
foreach(driver zink softpipe)
    set_tests_properties(gpu-${driver} PROPERTIES
        ENVIRONMENT "GALLIUM_DRIVER=${driver};LIBGL_ALWAYS_SOFTWARE=1;__GLX_VENDOR_LIBRARY_NAME=mesa")
endforeach()
# The engines start first, and hold two of the preset's five jobs: one for the longest suite, and one for the others.
set_tests_properties(cpu gpu-es gpu-opengl gpu-zink gpu-softpipe PROPERTIES COST 1000)
set_tests_properties(cpu gpu-opengl gpu-zink gpu-softpipe PROPERTIES RESOURCE_LOCK engines)

add_executable(gravwall_saver support/saver.cpp)
target_link_libraries(gravwall_saver PRIVATE gravwall_settings)

add_library(gravwall_dpms MODULE support/dpms.cpp)
add_library(gravwall_vsync MODULE support/vsync.cpp)
target_link_libraries(gravwall_vsync PRIVATE gravwall_options ${CMAKE_DL_LIBS})

# Each wall has its own X server, folders and ports, so the files run side by side. They use Debian's own Python,
# for which its packages are installed.
find_program(GRAVWALL_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
file(GLOB e2e_tests CONFIGURE_DEPENDS e2e/test_*.py)
foreach(file IN LISTS e2e_tests)
    get_filename_component(name ${file} NAME_WE)
    string(REPLACE "test_" "e2e-" name ${name})
    add_test(NAME ${name} COMMAND ${GRAVWALL_PYTHON} -B -m pytest -q -p no:cacheprovider --tb=short ${file})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT GRAVWALL=$<TARGET_FILE:gravwall> TIMEOUT 900)
endforeach()
