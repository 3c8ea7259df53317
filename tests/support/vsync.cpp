// Preloaded into a wall, to hold it to 30 frames a second. The tests' X server has no vertical blank, so the GPU engine
// would draw flat out on every core, and slow the tests that run beside it.
#include <chrono>
#include <dlfcn.h>
#include <thread>

extern "C" void glXSwapBuffers(void* display, unsigned long drawable) {
    using Clock = std::chrono::steady_clock;
    static Clock::time_point due;
    std::this_thread::sleep_until(due);
    due = Clock::now() + std::chrono::milliseconds(33);
    // Qt loads GLX with its plugin, where RTLD_NEXT may not look.
    static void* const swap = dlsym(dlopen("libGLX.so.0", RTLD_LAZY), "glXSwapBuffers");
    reinterpret_cast<decltype(&glXSwapBuffers)>(swap)(display, drawable);
}
