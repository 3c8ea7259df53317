#include "app/core/platform/Firewall.h"

#include <algorithm>

namespace gravwall::platform {
namespace {

using Kind = FirewallVerdict::Kind;

/// Words such as RPC stand for ports of the system's own, and read as 0.
bool listsPort(const QString& ports, int port) {
    return std::ranges::any_of(ports.split(','), [port](const QString& range) {
        return range.section('-', 0, 0).toInt() <= port && port <= range.section('-', -1).toInt();
    });
}

bool governs(const FirewallRule& rule, const QString& program, Protocol protocol, int port) {
    if (!rule.enabled || (rule.protocol != protocol && rule.protocol != Protocol::Any)) {
        return false;
    }
    // A rule with neither program nor port is a Store app's, which is named in another way.
    const bool onEveryPort = rule.ports.isEmpty() || rule.ports == "*";
    return onEveryPort ? rule.namesProgram(program)
                       : listsPort(rule.ports, port) && (rule.program.isEmpty() || rule.namesProgram(program));
}

FirewallVerdict verdictOn(const Firewall::Profile& profile, const QList<FirewallRule>& governing) {
    if (!profile.enabled) {
        return {Kind::Off};
    }
    if (profile.blocksAll) {
        return {Kind::BlocksAll};
    }
    for (const bool blocks : {true, false}) { // A block beats any allowance.
        for (const FirewallRule& rule : governing) {
            if (rule.blocks == blocks && (rule.profiles & profile.bit) != 0) {
                return {blocks ? Kind::BlockedByRule : Kind::Allowed, rule};
            }
        }
    }
    return {profile.allowsByDefault ? Kind::Off : Kind::NoRule};
}

} // namespace

// The question that Windows asks writes the path in lower case.
bool FirewallRule::namesProgram(const QString& path) const {
    return program.compare(path, Qt::CaseInsensitive) == 0;
}

bool FirewallRule::isInstallers() const {
    return program.endsWith("\\gravwall.exe", Qt::CaseInsensitive) &&
           std::ranges::any_of(installersRules({}), [this](const FirewallRule& own) { return own.name == name; });
}

bool FirewallRule::shutsOut(const QString& path) const {
    // One that names its senders is an administrator's, and leaves the others their way in.
    return enabled && blocks && senders == "*" && namesProgram(path);
}

QList<FirewallRule> installersRules(const QString& path) {
    // Windows takes a bare cable to a tracker for a public network. So every profile is opened, but only to neighbours.
    return {{.name = "Gravwall TUIO", .program = path, .protocol = Protocol::Udp, .senders = "LocalSubnet"},
            {.name = "Gravwall remote", .program = path, .protocol = Protocol::Tcp, .senders = "LocalSubnet"}};
}

FirewallVerdict Firewall::judge(const QString& program, Protocol protocol, int port) const {
    if (overriddenByPolicy) {
        return {Kind::GroupPolicy};
    }
    QList<FirewallRule> governing = rules;
    governing.removeIf([&](const FirewallRule& rule) { return !governs(rule, program, protocol, port); });
    FirewallVerdict worst;
    for (const Profile& profile : connected) {
        const FirewallVerdict found = verdictOn(profile, governing);
        worst = found.kind > worst.kind ? found : worst;
    }
    return worst;
}

} // namespace gravwall::platform
