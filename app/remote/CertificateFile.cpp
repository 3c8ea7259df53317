#include "app/remote/CertificateFile.h"

#include "app/control/Listener.h"
#include "app/core/base/BuildDay.h"
#include "app/core/base/Errors.h"
#include "app/core/settings/SettingsFile.h"

#include <QFile>

namespace gravwall {

CertificateFile::CertificateFile(const QString& stateFolder) : m_path(stateFolder + "/" + kOwnCertificateFile) {}

std::optional<Certificate> CertificateFile::read() const try {
    const QByteArray pem = readFile(m_path, kMaxSettingsBytes);
    const Certificate found = Certificate::parse(pem, pem);
    return found.isSelfSigned ? std::optional(found) : std::nullopt;
} catch (const BadInput&) {
    return std::nullopt;
}

const Certificate& CertificateFile::keep(const QDateTime& now) {
    if (!m_certificate && !m_discarded) {
        m_certificate = read();
        QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner); // A copy of the folder may have lost them.
    }
    if (!m_certificate || (isBelievable(now.date()) && !m_certificate->isValidAt(now))) {
        m_certificate = Certificate::make(now);
        qInfo().noquote() << "the wall has made a certificate with the fingerprint " + m_certificate->fingerprint;
    }
    try {
        if (FileContents::of(m_path, kMaxSettingsBytes).bytes != m_certificate->pem) {
            writeDurably(m_path, m_certificate->pem, {.ownerOnly = true});
        }
        m_fault.clear();
    } catch (const Failure& failure) {
        m_fault = failure.message() + "; phones will warn again after a restart";
    }
    return *m_certificate;
}

void CertificateFile::discard() {
    m_certificate.reset();
    m_discarded = true;
    QFile::remove(m_path);
}

} // namespace gravwall
