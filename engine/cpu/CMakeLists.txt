add_library(gravwall_cpu_engine STATIC
    CpuAmbient.cpp CpuAurora.cpp CpuCompose.cpp CpuDissolve.cpp CpuEngine.cpp CpuField.cpp CpuGlow.cpp CpuGrid.cpp
    CpuHomes.cpp CpuSparks.cpp CpuStep.cpp Kernels.cpp SplatBins.cpp Tones.cpp Workers.cpp)
target_link_libraries(gravwall_cpu_engine PUBLIC gravwall_engine hwy::hwy)
# Highway includes this file again for each vector target.
set_source_files_properties(Kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
    # There GCC aligns the stack to 16 bytes alone, and may still spill wider vectors with aligned moves (its bug 54412).
    target_compile_options(gravwall_cpu_engine PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
