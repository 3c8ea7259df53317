// Preloaded into Xorg, this gives the dummy driver's screen a power switch, without which the server offers no DPMS.
// All else of the extension is the server's own.
#include <dlfcn.h>
#include <string_view>

namespace {

template <typename Type> Type symbol(const char* name, void* scope = RTLD_DEFAULT) {
    return reinterpret_cast<Type>(dlsym(scope, name));
}

} // namespace

/// The server copies each extension's name as it starts it. This one comes after the screens, and before DPMS.
extern "C" char* strdup(const char* text) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    if (std::string_view(text) == "BIG-REQUESTS") {
        using Switch = void (*)(void*, int, int);
        void* screen = symbol<void* (*)(void*)>("xf86ScrnToScreen")(**symbol<void***>("xf86Screens"));
        symbol<int (*)(void*, Switch, int)>("xf86DPMSInit")(
            screen, [](void*, int, int) {}, 0);
    }
    return symbol<char* (*)(const char*)>("strdup", RTLD_NEXT)(text);
}
