#pragma once

#include <QByteArrayView>
#include <QVariant>

namespace gravwall {

struct OscMessage {
    QByteArray address;
    /// An argument is a QString, a double for any kind of number and for true and false, or else null.
    QVariantList arguments;

    /// A datagram of this message alone. An int goes as an integer, and any other number as a float.
    [[nodiscard]] QByteArray toBytes() const;
};

/// What a datagram of Open Sound Control holds.
struct OscPacket {
    bool bundled = false;
    QList<OscMessage> messages;
    bool damaged = false; ///< Some of it could not be read.

    /// Takes any bytes at all. Time tags are ignored: a touch is wanted now, whatever the sender's clock says.
    static OscPacket parse(QByteArrayView datagram);
};

} // namespace gravwall
