#include "app/cli/RemoteChecks.h"

#include "app/control/Listener.h"
#include "app/core/base/BuildDay.h"
#include "app/core/base/Errors.h"
#include "app/remote/CertificateFile.h"

#include <QFileInfo>
#include <QTcpServer>

namespace gravwall {
namespace {

using Verdict = Finding::Verdict;

/// The operator's certificate draws a warning this long before it expires.
constexpr int kExpiryWarningDays = 14;

QString dayOf(const QDateTime& time) {
    return time.date().toString(Qt::ISODate);
}

Finding checkPort(const Listener& listener) {
    QTcpServer probe;
    if (probe.listen(listener.address, static_cast<quint16>(listener.port))) {
        return {Verdict::Fine, "it will listen at " + listener.urls().join(", ")};
    }
    return {Verdict::Problem,
            QString("it cannot listen at %1, port %2: %3")
                .arg(listener.address.toString(), QString::number(listener.port), probe.errorString()),
            listener.forPhones ? "Change remote.phone_address or remote.phone_port."
                               : "Change remote.address or remote.port."};
}

/// A running wall reports what it cannot read itself, and may have rights that this shell lacks.
Finding checkOperatorsCertificate(const Listener& listener, bool wallRuns) try {
    const QByteArray pem = listener.readCertificate();
    const Certificate certificate = Certificate::parse(pem, listener.readKey());
    const QDateTime now = QDateTime::currentDateTime();
    const QString span = QString("%1 is valid from %2 until %3")
                             .arg(listener.certificate, dayOf(certificate.validFrom), dayOf(certificate.validUntil));
    if (!certificate.isValidAt(now)) {
        return {Verdict::Problem, span + ", so not today", "Renew it, or set the clock."};
    }
    if (!certificate.isValidAt(now.addDays(kExpiryWarningDays))) {
        return {Verdict::Warning, span, "Renew it soon. A running wall takes the new one up at once."};
    }
    return {Verdict::Fine, span};
} catch (const Failure& failure) {
    return {wallRuns ? Verdict::Warning : Verdict::Problem, "the certificate cannot be used: " + failure.message(),
            "Check remote.certificate and remote.key."};
}

Finding checkOwnCertificate(const QString& stateFolder) {
    const CertificateFile file(stateFolder);
    const QFileInfo info(file.path());
    if (!info.exists()) {
        return {Verdict::Fine, "the wall will make its own certificate"};
    }
    if (!info.isReadable()) {
        return {Verdict::Warning, file.path() + " cannot be read from here", "Run this as the wall's user."};
    }
    const std::optional<Certificate> certificate = file.read();
    const QDateTime now = QDateTime::currentDateTime();
    if (!certificate || (isBelievable(now.date()) && !certificate->isValidAt(now))) {
        return {Verdict::Warning, file.path() + (certificate ? " is not valid today" : " is damaged"),
                "The wall replaces it by itself. Phones then warn once more."};
    }
    return {Verdict::Fine, QString("the wall's own certificate lasts until %1, and has the SHA-256 fingerprint %2")
                               .arg(dayOf(certificate->validUntil), certificate->fingerprint)};
}

} // namespace

QList<Finding> checkRemote(const Settings& settings, const SettingsSources& sources,
                           const std::optional<QStringList>& urls) {
    const QList<Listener> listeners = Listener::allOf(settings, sources);
    QList<Finding> findings;
    if (urls && !urls->isEmpty()) {
        findings.append({Verdict::Fine, "it listens at " + urls->join(", ")});
    } else if (listeners.isEmpty()) {
        findings.append({Verdict::Fine, "the web remote is off"});
    } else if (urls) {
        findings.append({Verdict::Warning, "the web remote is on, but the running wall does not listen"});
    }
    if (!urls && listeners.size() > 1 && listeners.front().port == listeners.back().port) {
        findings.append({Verdict::Problem, "remote.port and remote.phone_port are the same", "Change one of them."});
    }
    for (const Listener& listener : listeners) {
        if (!urls) {
            findings.append(checkPort(listener));
        }
        if (listener.forPhones) {
            findings.append(checkOwnCertificate(sources.stateFolder));
        } else if (!listener.isPlain()) {
            findings.append(checkOperatorsCertificate(listener, urls.has_value()));
        }
    }
    // The running wall may have been started with --set.
    const auto isExposed = [](const QString& url) { return url.startsWith("http:") && isOnNetwork(url); };
    if (servesPlainHttpToNetwork(settings) || std::ranges::any_of(urls.value_or(QStringList()), isExposed)) {
        findings.append({Verdict::Warning, "it speaks plain HTTP to the network, where others can read the token",
                         R"(Unless a control system needs that, set remote.address to "127.0.0.1". )"
                         "remote.phones gives HTTPS."});
    }
    return findings;
}

} // namespace gravwall
