#pragma once

#include <QHostAddress>

namespace gravwall {

/// Where datagrams go, as in "sound.local:9001", "192.168.1.20:9001" or "[::1]:9001".
struct HostAndPort {
    QString host;
    quint16 port = 0;

    /// Throws BadInput with the form that is wanted.
    static HostAndPort parse(const QString& text);
    /// The text in its one spelling. It may also be empty.
    static QString normalize(const QString& text);

    /// Null if the host is a name that must be looked up.
    [[nodiscard]] QHostAddress address() const;
    [[nodiscard]] QString text() const;
};

} // namespace gravwall
