// gravwallw.exe: runs gravwall.exe, which is a console program, with no console window.
#include <array>
#include <filesystem>
#include <string>
#include <windows.h>

#include <shlwapi.h>

namespace {

constexpr std::size_t kLongestReport = 2000;

std::wstring programPath() {
    std::wstring self(32768, L'\0');
    self.resize(GetModuleFileNameW(nullptr, self.data(), static_cast<DWORD>(self.size())));
    return std::filesystem::path(self).replace_filename(L"gravwall.exe").wstring();
}

/// Reads until the writer has gone, and returns the end of what it wrote.
std::wstring lastWords(HANDLE pipe) {
    std::string text;
    std::array<char, 1024> buffer{};
    for (DWORD count = 0; ReadFile(pipe, buffer.data(), DWORD{buffer.size()}, &count, nullptr) != 0;) {
        text.append(buffer.data(), count);
        text.erase(0, text.size() > kLongestReport ? text.size() - kLongestReport : 0);
    }
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

void tell(const std::wstring& message) {
    MessageBoxW(nullptr, message.c_str(), L"Gravwall", MB_ICONERROR);
}

} // namespace

int WINAPI WinMain(HINSTANCE /*instance*/, HINSTANCE /*previous*/, LPSTR /*arguments*/, int /*show*/) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = start.hStdOutput =
        CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING,
                    0, nullptr);
    HANDLE errors = nullptr;
    CreatePipe(&errors, &start.hStdError, &inherited, 0);
    SetHandleInformation(errors, HANDLE_FLAG_INHERIT, 0);

    const std::wstring program = programPath();
    const std::wstring arguments = PathGetArgsW(GetCommandLineW());
    std::wstring command = L'"' + program + L"\" " + arguments;
    PROCESS_INFORMATION child{};
    if (CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr,
                       &start, &child) == 0) {
        const DWORD error = GetLastError();
        tell(program + L" cannot be started (error " + std::to_wstring(error) + L"). Install Gravwall again.");
        return 1;
    }
    AllowSetForegroundWindow(ASFW_ANY);
    CloseHandle(start.hStdError);
    const std::wstring report = lastWords(errors);
    DWORD code = 0;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &code);
    // Someone who clicked an icon must learn why nothing came. A supervised wall is unattended, and has its log.
    if (code != 0 && !arguments.starts_with(L"supervise")) {
        tell(report + L"\nGravwall ended with code " + std::to_wstring(code) + L".");
    }
    return static_cast<int>(code);
}
