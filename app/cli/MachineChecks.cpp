#include "app/cli/MachineChecks.h"

#include "app/core/base/BuildDay.h"
#include "app/core/platform/Firewall.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/keys/TouchKeys.h"

#include <QDateTime>
#include <QHostAddress>

namespace gravwall {
namespace {

Finding fine(const QString& text) {
    return {Finding::Verdict::Fine, text};
}

Finding warning(const QString& text, const QString& advice) {
    return {Finding::Verdict::Warning, text, advice};
}

Finding describe(const platform::Firewall& firewall) {
    using Verdict = platform::Firewall::Verdict;
    const QString rule = '"' + QString::fromStdWString(firewall.rule) + '"';
    const QString senders = firewall.senders == L"*" ? "any address" : QString::fromStdWString(firewall.senders);
    const QString runInstaller = "Run the installer again with /FIREWALL.";
    switch (firewall.verdict) {
    case Verdict::Off:
        return fine("Windows Firewall lets everything in, though another maker's firewall may still drop TUIO");
    case Verdict::Allowed: return fine(QString("the rule %1 lets TUIO in from %2").arg(rule, senders));
    case Verdict::NoRule:
        return warning("Windows Firewall has no rule for this program, so it drops TUIO from other machines unless a "
                       "rule opens the port",
                       runInstaller);
    case Verdict::BlockedByRule:
        return warning(QString("the rule %1 blocks TUIO from %2, whatever other rules allow").arg(rule, senders),
                       "Windows makes such a rule when its own question is refused. " + runInstaller);
    case Verdict::BlocksAll:
        return warning("Windows Firewall is set to block all incoming connections, so no rule can let TUIO in",
                       "Turn that off in Windows Security, under Firewall & network protection.");
    case Verdict::GroupPolicy:
        return warning("a group policy sets this machine's own firewall rules aside, so TUIO may be dropped",
                       "Ask the network's administrator to allow inbound UDP to gravwall.exe.");
    case Verdict::Unreadable: break;
    }
    return warning("Windows Firewall could not be asked whether it lets in TUIO from other machines",
                   "If no touches arrive, allow inbound UDP to gravwall.exe in the machine's firewall.");
}

} // namespace

Finding checkClock() {
    const QDateTime now = QDateTime::currentDateTime();
    const QString reading = now.toString("yyyy-MM-dd HH:mm t");
    const QDate built = dayOfBuild();
    const bool early = now.date() < built;
    if (!isBelievable(now.date())) {
        return warning(
            QString("%1 cannot be right: this program was built on %2").arg(reading, built.toString(Qt::ISODate)),
            platform::clockAdvice() + (early ? " If it recurs, replace the mainboard's battery." : ""));
    }
    const std::optional<bool> synchronised = platform::clockIsSynchronised();
    if (!synchronised) {
        return fine(reading + "; the system does not say whether a time server sets it");
    }
    if (!*synchronised) {
        return warning(reading + ", not synchronised with a time server, so the opening hours will drift",
                       platform::clockAdvice());
    }
    return fine(reading + ", synchronised with a time server");
}

std::optional<Finding> checkFirewall(const Settings& settings) {
    if (!settings[keys::kTuioEnabled] || QHostAddress(settings[keys::kTuioAddress]).isLoopback()) {
        return std::nullopt;
    }
    const std::optional<platform::Firewall> firewall = platform::inspectFirewall();
    return firewall ? std::optional(describe(*firewall)) : std::nullopt;
}

} // namespace gravwall
