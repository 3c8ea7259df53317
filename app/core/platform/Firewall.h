#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace gravwall::platform {

/// The values are IP's own numbers, and the last is Windows Firewall's.
enum class Protocol { Tcp = 6, Udp = 17, Any = 256 };

/// A rule of Windows Firewall for what comes in.
struct FirewallRule {
    QString name;
    QString program{}; ///< A full path, or empty for every program.
    Protocol protocol = Protocol::Any;
    QString ports{};   ///< Such as "80,8000-8100". Empty or "*" is every port.
    QString senders{}; ///< The addresses that it covers, in the firewall's words.
    int profiles = ~0; ///< A bit for each kind of network on which it holds.
    bool blocks = false;
    bool enabled = true;

    [[nodiscard]] bool namesProgram(const QString& path) const;
    /// Whether the installer made it, in this folder or another.
    [[nodiscard]] bool isInstallers() const;
    /// Whether it keeps the program at `path` from hearing other machines, whatever other rules allow.
    [[nodiscard]] bool shutsOut(const QString& path) const;
};

/// The rules that let trackers, show controllers and phones reach the program at `path`.
QList<FirewallRule> installersRules(const QString& path);

/// What the firewall does with what other machines send to one port.
struct FirewallVerdict {
    /// From Off on, each is worse than the one before.
    enum class Kind { Unreadable, Off, Allowed, NoRule, BlockedByRule, BlocksAll, GroupPolicy };

    Kind kind = Kind::Unreadable;
    FirewallRule rule{}; ///< With Allowed and BlockedByRule.
};

struct Firewall {
    /// How the firewall is set for one kind of network.
    struct Profile {
        int bit = 0;
        bool enabled = true;
        bool blocksAll = false;
        bool allowsByDefault = false;
    };

    QList<Profile> connected{}; ///< Empty if the firewall cannot be read.
    QList<FirewallRule> rules{};
    bool overriddenByPolicy = false;

    /// The sender may be on any of the connected networks, so the worst one counts.
    [[nodiscard]] FirewallVerdict judge(const QString& program, Protocol protocol, int port) const;
};

/// Empty on a system that has no firewall unless its administrator sets one up.
std::optional<Firewall> readFirewall();

} // namespace gravwall::platform
