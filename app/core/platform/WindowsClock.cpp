#include "app/core/platform/Platform.h"

#include <array>
#include <chrono>
#include <windows.h>

namespace gravwall::platform {
namespace {

/// The unit of a FILETIME.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

/// Outside a domain, Windows may ask its time server only once a week. This allows for one miss.
constexpr std::chrono::days kLongestSilence{15};
/// The clock may be slewed back a little after a correction. Any more, and somebody or something has set it since.
constexpr std::chrono::hours kLongestStepBack{1};

bool timeServiceIsToldNotToAsk() {
    std::array<wchar_t, 32> type{};
    DWORD size = sizeof type;
    return RegGetValueW(HKEY_LOCAL_MACHINE, LR"(SYSTEM\CurrentControlSet\Services\W32Time\Parameters)", L"Type",
                        RRF_RT_REG_SZ, nullptr, type.data(), &size) == ERROR_SUCCESS &&
           lstrcmpiW(type.data(), L"NoSync") == 0;
}

Ticks systemTime() {
    FILETIME now{};
    GetSystemTimeAsFileTime(&now);
    return Ticks((std::int64_t{now.dwHighDateTime} << 32) + now.dwLowDateTime);
}

} // namespace

// The time service's record is read, since the service itself is stopped between corrections outside a domain.
std::optional<bool> clockIsSynchronised() {
    std::int64_t lastGood = 0;
    DWORD size = sizeof lastGood;
    const LSTATUS error = RegGetValueW(HKEY_LOCAL_MACHINE, LR"(SYSTEM\CurrentControlSet\Services\W32Time\Config)",
                                       L"LastKnownGoodTime", RRF_RT_REG_QWORD, nullptr, &lastGood, &size);
    if (error == ERROR_FILE_NOT_FOUND || timeServiceIsToldNotToAsk()) {
        return false;
    }
    if (error != ERROR_SUCCESS) {
        return std::nullopt;
    }
    const Ticks now = systemTime();
    return Ticks(lastGood) > now - kLongestSilence && Ticks(lastGood) < now + kLongestStepBack;
}

QString clockAdvice() {
    return R"(Connect the network. In Settings, Date & time, turn on "Set time automatically" and press "Sync now".)";
}

} // namespace gravwall::platform
