#pragma once

#include <future>
#include <thread>

namespace gravwall::platform {

/// While one exists, the Windows keys, Tab and Esc reach neither the desktop nor any program.
///
/// Windows calls a keyboard hook on the thread that set it, and silently removes one that misses its deadline, which is
/// a second at most. So this one has a thread that does nothing else.
class KeyboardHook {
public:
    /// Returns once the hook is set, or has been refused.
    KeyboardHook();
    KeyboardHook(const KeyboardHook&) = delete;
    KeyboardHook& operator=(const KeyboardHook&) = delete;
    KeyboardHook(KeyboardHook&&) = delete;
    KeyboardHook& operator=(KeyboardHook&&) = delete;
    ~KeyboardHook();

    /// Windows' error code if the first attempt failed, or 0.
    [[nodiscard]] unsigned long firstError() const { return m_firstError; }

private:
    void run(std::promise<unsigned long> firstError) const;

    void* m_stopEvent;
    std::thread m_thread;
    unsigned long m_firstError = 0;
};

} // namespace gravwall::platform
