#include "app/core/platform/WindowsKeyboardHook.h"

#include <windows.h>

namespace gravwall::platform {
namespace {

/// A machine that stalls can still make the hook late, and Windows does not tell of its removal. So it is set anew.
constexpr UINT kRenewalMs = 2000;

LRESULT CALLBACK swallowSystemKeys(int code, WPARAM message, LPARAM data) {
    if (code == HC_ACTION) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows passes the pointer as a number.
        const DWORD key = reinterpret_cast<const KBDLLHOOKSTRUCT*>(data)->vkCode;
        if (key == VK_LWIN || key == VK_RWIN || key == VK_TAB || key == VK_ESCAPE) {
            return 1;
        }
    }
    return CallNextHookEx(nullptr, code, message, data);
}

/// Sets the new hook before it removes the old one, so that no key slips between them. Returns Windows' error code.
DWORD renew(HHOOK& hook) {
    HHOOK fresh = SetWindowsHookExW(WH_KEYBOARD_LL, swallowSystemKeys, GetModuleHandleW(nullptr), 0);
    if (fresh == nullptr) {
        return GetLastError();
    }
    if (hook != nullptr) {
        UnhookWindowsHookEx(hook);
    }
    hook = fresh;
    return ERROR_SUCCESS;
}

} // namespace

KeyboardHook::KeyboardHook() : m_stopEvent(CreateEventW(nullptr, TRUE, FALSE, nullptr)) {
    if (m_stopEvent == nullptr) {
        m_firstError = GetLastError();
        return;
    }
    std::promise<unsigned long> attempt;
    std::future<unsigned long> outcome = attempt.get_future();
    m_thread = std::thread(&KeyboardHook::run, this, std::move(attempt));
    m_firstError = outcome.get();
}

KeyboardHook::~KeyboardHook() {
    if (m_thread.joinable()) {
        SetEvent(m_stopEvent);
        m_thread.join();
        CloseHandle(m_stopEvent);
    }
}

void KeyboardHook::run(std::promise<unsigned long> firstError) const {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL); // The CPU engine keeps every core busy.
    // The timer comes first, since it gives the thread the message queue that the hook's calls need.
    const UINT_PTR timer = SetTimer(nullptr, 0, kRenewalMs, nullptr);
    HHOOK hook = nullptr;
    firstError.set_value(renew(hook));
    constexpr DWORD kMessageCame = WAIT_OBJECT_0 + 1;
    while (MsgWaitForMultipleObjects(1, &m_stopEvent, FALSE, INFINITE, QS_ALLINPUT) == kMessageCame) {
        // The hook is called from within PeekMessageW.
        for (MSG message{}; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != FALSE;) {
            if (message.message == WM_TIMER) {
                renew(hook);
            }
        }
    }
    KillTimer(nullptr, timer);
    if (hook != nullptr) {
        UnhookWindowsHookEx(hook);
    }
}

} // namespace gravwall::platform
