add_library(gravwall_model STATIC
    model/AutoQuality.cpp model/Flare.cpp model/Gestures.cpp model/Governor.cpp model/GridShape.cpp
    model/DarkInk.cpp model/HandHues.cpp model/HandTracker.cpp model/HomeTable.cpp model/OperableLimit.cpp model/OwnTones.cpp model/Palette.cpp
    model/Orbits.cpp model/Physics.cpp model/Picture.cpp model/Scene.cpp model/Sky.cpp model/Solid.cpp model/Tint.cpp
    model/Uniforms.cpp)
target_link_libraries(gravwall_model PUBLIC gravwall_options glm::glm)

add_library(gravwall_engine STATIC Engine.cpp)
target_link_libraries(gravwall_engine PUBLIC gravwall_model Qt6::Gui)

add_subdirectory(cpu)
add_subdirectory(gpu)

add_library(gravwall_quick STATIC
    quick/CpuParticleItem.cpp quick/CpuParticleItem.h quick/ParticleItem.cpp quick/ParticleItem.h
    quick/TextureCopy.cpp quick/TextureCopy.h quick/UnblendedMaterial.cpp)
target_link_libraries(gravwall_quick PUBLIC gravwall_cpu_engine gravwall_gpu_engine Qt6::OpenGL Qt6::Quick)
set_target_properties(gravwall_quick PROPERTIES AUTOMOC ON)
qt_extract_metatypes(gravwall_quick)
