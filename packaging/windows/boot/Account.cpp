#include "packaging/windows/boot/Account.h"

#include "app/core/base/Errors.h"
#include "packaging/windows/boot/Registry.h"

#include <QDir>

#include <aclapi.h>
#include <array>
#include <sddl.h>
#include <wtsapi32.h>

namespace gravwall::boot {
namespace {

QString aboutSession(WTS_INFO_CLASS what) {
    wchar_t* text = nullptr;
    DWORD size = 0;
    if (WTSQuerySessionInformationW(WTS_CURRENT_SERVER_HANDLE, WTS_CURRENT_SESSION, what, &text, &size) == 0) {
        return {};
    }
    QString answer = QString::fromWCharArray(text);
    WTSFreeMemory(text);
    return answer;
}

} // namespace

QString desktopUser() {
    const QString name = aboutSession(WTSUserName);
    if (name.isEmpty()) {
        throw BadInput("nobody is logged on at this desktop; name the kiosk's user with --user, or /USER= for the "
                       "installer");
    }
    const QString domain = aboutSession(WTSDomainName);
    return domain.isEmpty() ? name : domain + "\\" + name;
}

QString identifierOf(const QString& user) {
    alignas(SID) std::array<BYTE, SECURITY_MAX_SID_SIZE> binary{};
    std::array<wchar_t, 256> domain{};
    DWORD binarySize = SECURITY_MAX_SID_SIZE;
    DWORD domainSize = 256;
    SID_NAME_USE kind{};
    wchar_t* text = nullptr;
    if (LookupAccountNameW(nullptr, wide(user), binary.data(), &binarySize, domain.data(), &domainSize, &kind) == 0 ||
        kind != SidTypeUser || ConvertSidToStringSidW(binary.data(), &text) == 0) {
        throw BadInput(QString(R"(there is no user "%1")").arg(user));
    }
    QString identifier = QString::fromWCharArray(text);
    LocalFree(text);
    return identifier;
}

bool isElevated() {
    alignas(SID) std::array<BYTE, SECURITY_MAX_SID_SIZE> administrators{};
    DWORD size = SECURITY_MAX_SID_SIZE;
    BOOL member = FALSE;
    return CreateWellKnownSid(WinBuiltinAdministratorsSid, nullptr, administrators.data(), &size) != 0 &&
           CheckTokenMembership(nullptr, administrators.data(), &member) != 0 && member != FALSE;
}

void usePrivilege(const wchar_t* name) {
    HANDLE token = nullptr;
    TOKEN_PRIVILEGES wanted{1, {{{}, SE_PRIVILEGE_ENABLED}}};
    if (LookupPrivilegeValueW(nullptr, name, &wanted.Privileges[0].Luid) != 0 &&
        OpenProcessToken(GetCurrentProcess(), TOKEN_ADJUST_PRIVILEGES, &token) != 0) {
        AdjustTokenPrivileges(token, FALSE, &wanted, 0, nullptr, nullptr);
        CloseHandle(token);
    }
}

void makePrivateFolder(const QString& folder, const QString& identifier) {
    if (!QDir().mkpath(folder)) {
        throw Failure("cannot make the folder " + folder);
    }
    const QString rights = "D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)(A;OICI;FA;;;" + identifier + ")";
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    PACL list = nullptr;
    BOOL present = FALSE;
    BOOL defaulted = FALSE;
    if (ConvertStringSecurityDescriptorToSecurityDescriptorW(wide(rights), SDDL_REVISION_1, &descriptor, nullptr) ==
            0 ||
        GetSecurityDescriptorDacl(descriptor, &present, &list, &defaulted) == 0) {
        throw Failure("cannot describe the permissions of " + folder);
    }
    const DWORD error = SetNamedSecurityInfoW(folder.toStdWString().data(), SE_FILE_OBJECT,
                                              DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION, nullptr,
                                              nullptr, list, nullptr);
    LocalFree(descriptor);
    require(error, "cannot set the permissions of " + folder);
}

Hive::Hive(const QString& identifier) {
    if (HKEY open = nullptr; RegOpenKeyExW(HKEY_USERS, wide(identifier), 0, KEY_READ, &open) == ERROR_SUCCESS) {
        RegCloseKey(open);
        m_key = identifier;
        return;
    }
    const QString profiles = R"(SOFTWARE\Microsoft\Windows NT\CurrentVersion\ProfileList\)";
    const std::optional<Value> profile = Place{HKEY_LOCAL_MACHINE, profiles + identifier, "ProfileImagePath"}.read();
    if (!profile) {
        return;
    }
    std::array<wchar_t, 1024> file{};
    ExpandEnvironmentStringsW(wide(profile->toText() + "\\NTUSER.DAT"), file.data(), DWORD{file.size()});
    if (!QFile::exists(QString::fromWCharArray(file.data()))) {
        return; // Loading would make an empty one.
    }
    usePrivilege(L"SeBackupPrivilege");
    usePrivilege(L"SeRestorePrivilege");
    m_key = "GravwallKiosk";
    require(RegLoadKeyW(HKEY_USERS, wide(m_key), file.data()), "cannot load " + QString::fromWCharArray(file.data()));
    m_loadedHere = true;
}

Hive::~Hive() {
    if (m_loadedHere) {
        RegUnLoadKeyW(HKEY_USERS, wide(m_key));
    }
}

} // namespace gravwall::boot
