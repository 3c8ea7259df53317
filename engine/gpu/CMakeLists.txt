add_library(gravwall_gpu_engine STATIC
    GpuEngine.cpp
    gl/Binding.cpp gl/Device.cpp gl/Objects.cpp gl/OffscreenContext.cpp gl/PassTimer.cpp gl/Program.cpp
    gl/ProgramCache.cpp gl/ShaderSource.cpp
    passes/AmbientPass.cpp passes/AuroraPass.cpp passes/ComposePass.cpp passes/DissolvePass.cpp passes/Field.cpp
    passes/GlowPass.cpp passes/GpuScenery.cpp passes/StepPass.cpp)
target_link_libraries(gravwall_gpu_engine PUBLIC gravwall_engine)
target_precompile_headers(gravwall_gpu_engine PRIVATE <QOpenGLContext> <QOpenGLExtraFunctions>)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
qt_add_resources(gravwall_gpu_engine shaders PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${shaders})
