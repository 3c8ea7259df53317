#pragma once

#include <QDateTime>

namespace gravwall {

/// A certificate for HTTPS, with its key.
struct Certificate {
    QByteArray pem{};      ///< The certificate, and then the key.
    QString fingerprint{}; ///< The SHA-256 that a browser shows, as pairs of hex digits with spaces between.
    QDateTime validFrom{};
    QDateTime validUntil{};
    bool isSelfSigned = false; ///< And its signature holds, so no byte of it has changed.

    /// Makes a key, and a self-signed certificate of the kind that the browsers of phones let their users accept.
    static Certificate make(const QDateTime& now);
    /// Of a chain, it describes the first. Throws BadInput if either cannot be read, or they do not belong together.
    static Certificate parse(const QByteArray& certificate, const QByteArray& key);

    [[nodiscard]] bool isValidAt(const QDateTime& time) const { return validFrom <= time && time <= validUntil; }
};

} // namespace gravwall
