#pragma once

#include <QString>

namespace gravwall::boot {

/// Whoever is logged on at this desktop, who need not be the administrator that runs this program.
QString desktopUser();

/// The account's security identifier, as text. Throws BadInput if there is no such user.
QString identifierOf(const QString& user);

bool isElevated();

/// Turns on one of an administrator's dormant privileges.
void usePrivilege(const wchar_t* name);

/// Makes the folder, for that account, administrators and the system alone.
void makePrivateFolder(const QString& folder, const QString& identifier);

/// Keeps an account's part of the registry under HKEY_USERS, also while it is logged off.
class Hive {
public:
    explicit Hive(const QString& identifier);
    ~Hive();
    Q_DISABLE_COPY_MOVE(Hive)

    /// Empty if the account has no profile: it has never logged on, or has been deleted.
    [[nodiscard]] const QString& key() const { return m_key; }

private:
    QString m_key;
    bool m_loadedHere = false;
};

} // namespace gravwall::boot
