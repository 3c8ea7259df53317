#include "app/cli/FirewallChecks.h"

#include "app/control/Listener.h"
#include "app/core/settings/keys/RemoteKeys.h"
#include "app/core/settings/keys/TouchKeys.h"

namespace gravwall {
namespace {

using platform::Protocol;

struct OpenPort {
    QString service;
    QHostAddress address;
    Protocol protocol;
    int number;
};

QList<OpenPort> portsOnNetwork(const Settings& settings, const SettingsSources& sources) {
    QList<OpenPort> ports;
    if (settings[keys::kTuioEnabled]) {
        for (const int port : settings[keys::kTuioPorts]) {
            ports.append({"TUIO", QHostAddress(settings[keys::kTuioAddress]), Protocol::Udp, port});
        }
    }
    if (settings[keys::kOscEnabled]) {
        ports.append({"OSC", QHostAddress(settings[keys::kOscAddress]), Protocol::Udp, settings[keys::kOscPort]});
    }
    for (const Listener& listener : Listener::allOf(settings, sources)) {
        ports.append(
            {listener.forPhones ? "phones" : "the web remote", listener.address, Protocol::Tcp, listener.port});
    }
    ports.removeIf([](const OpenPort& port) { return port.address.isLoopback(); });
    return ports;
}

Finding describe(const platform::FirewallVerdict& verdict, const OpenPort& port) {
    using Kind = platform::FirewallVerdict::Kind;
    const QString protocol = port.protocol == Protocol::Udp ? "UDP" : "TCP";
    const QString subject = QString("%1, on %2 port %3: ").arg(port.service, protocol).arg(port.number);
    const auto warn = [&](const QString& text, const QString& advice) {
        return Finding{Finding::Verdict::Warning, subject + text, advice};
    };
    const QString rule = "the rule \"" + verdict.rule.name + '"';
    const QString senders = verdict.rule.senders == "*" ? "any address" : verdict.rule.senders;
    const QString openIt = "In an administrator's terminal, run: gravwall-boot open-firewall";
    switch (verdict.kind) {
    case Kind::Off: return {.text = subject + "Windows Firewall lets it in, though another maker's firewall may not"};
    case Kind::Allowed: return {.text = subject + rule + " lets in " + senders};
    case Kind::NoRule: return warn("no rule of Windows Firewall lets other machines in", openIt);
    case Kind::BlockedByRule:
        return warn(rule + " blocks " + senders + ", whatever other rules allow",
                    verdict.rule.senders == "*" && !verdict.rule.program.isEmpty()
                        ? "Windows makes such a rule when its own question is refused. " + openIt
                        : "If that is not meant, change the rule in wf.msc.");
    case Kind::BlocksAll:
        return warn("Windows Firewall is set to block all incoming connections, whatever its rules allow",
                    "Turn that off in Windows Security, under Firewall & network protection.");
    case Kind::GroupPolicy:
        return warn("a group policy sets this machine's own firewall rules aside",
                    "Ask the network's administrator to allow inbound " + protocol + " to gravwall.exe.");
    case Kind::Unreadable: break;
    }
    return warn("Windows Firewall could not be asked whether it lets other machines in",
                "If nothing arrives, allow inbound " + protocol + " to gravwall.exe in the machine's firewall.");
}

} // namespace

QList<Finding> checkFirewall(const Settings& settings, const SettingsSources& sources,
                             const platform::Firewall& firewall, const QString& program) {
    QList<Finding> findings;
    for (const OpenPort& port : portsOnNetwork(settings, sources)) {
        findings.append(describe(firewall.judge(program, port.protocol, port.number), port));
    }
    return findings;
}

} // namespace gravwall
