#pragma once

#include "app/remote/Certificate.h"

#include <optional>

namespace gravwall {

/// The wall's own certificate, which phones have accepted and which therefore stays the same for as long as it can.
/// All of this waits for the disk.
class CertificateFile {
public:
    explicit CertificateFile(const QString& stateFolder);

    /// What the file holds. None if it is missing or damaged.
    [[nodiscard]] std::optional<Certificate> read() const;
    /// Returns the certificate. It makes one if there is none, or if a clock that may be right says that it is not
    /// valid. A file that is lost or damaged meanwhile is written again. Throws Failure.
    const Certificate& keep(const QDateTime& now);
    /// The next keep() makes a new key and a new certificate.
    void discard();

    [[nodiscard]] const QString& path() const { return m_path; }
    /// Why the last keep() could not save, or empty.
    [[nodiscard]] const QString& fault() const { return m_fault; }

private:
    QString m_path;
    std::optional<Certificate> m_certificate;
    bool m_discarded = false;
    QString m_fault;
};

} // namespace gravwall
