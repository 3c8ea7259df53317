add_library(gravwall_model STATIC
    model/AutoQuality.cpp model/HandTracker.cpp model/Palette.cpp model/Physics.cpp model/Scene.cpp)
target_link_libraries(gravwall_model PUBLIC gravwall_options glm::glm)

add_library(gravwall_engine STATIC
    ParticleEngine.cpp
    gl/Device.cpp gl/Objects.cpp gl/OffscreenContext.cpp gl/PassTimer.cpp gl/Program.cpp
    passes/AmbientPass.cpp passes/AuroraPass.cpp passes/ComposePass.cpp passes/Field.cpp passes/GlowPass.cpp
    passes/Grid.cpp passes/StepPass.cpp passes/Uniforms.cpp)
target_link_libraries(gravwall_engine PUBLIC gravwall_model Qt6::Gui)
target_precompile_headers(gravwall_engine PRIVATE <QOpenGLContext> <QOpenGLExtraFunctions>)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
qt_add_resources(gravwall_engine shaders PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${shaders})

add_library(gravwall_quick STATIC quick/ParticleItem.cpp quick/ParticleItem.h)
target_link_libraries(gravwall_quick PUBLIC gravwall_engine Qt6::OpenGL Qt6::Quick)
set_target_properties(gravwall_quick PROPERTIES AUTOMOC ON)
qt_extract_metatypes(gravwall_quick)
