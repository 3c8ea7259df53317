#include "app/wall/input/Osc.h"

#include <QScopeGuard>
#include <QtEndian>
#include <lo/lo.h>

namespace gravwall {
namespace {

constexpr int kDeepestBundle = 4;
constexpr qsizetype kBundleHeader = 16;
const QByteArrayView kBundleMark("#bundle\0", 8);

QVariant argumentFrom(char type, const lo_arg* argument) {
    // liblo aligns its arguments to four bytes, which is too little to read them through its union.
    const auto* value = reinterpret_cast<const char*>(argument);
    switch (type) {
    case 's':
    case 'S': return QString::fromUtf8(value);
    case 'i': return static_cast<double>(qFromUnaligned<qint32>(value));
    case 'h': return static_cast<double>(qFromUnaligned<qint64>(value));
    case 'f': return static_cast<double>(qFromUnaligned<float>(value));
    case 'd': return qFromUnaligned<double>(value);
    case 'T': return 1.0;
    case 'F': return 0.0;
    default: return {};
    }
}

void readMessage(QByteArray bytes, OscPacket& packet) {
    const bool addressed = bytes.startsWith('/') && bytes.size() % 4 == 0;
    lo_message message = addressed ? lo_message_deserialise(bytes.data(), bytes.size(), nullptr) : nullptr;
    if (message == nullptr) {
        packet.damaged = true;
        return;
    }
    const QScopeGuard owner([&] { lo_message_free(message); });
    const QByteArray types = lo_message_get_types(message);
    lo_arg** values = lo_message_get_argv(message);
    OscMessage& read = packet.messages.emplace_back();
    read.address = bytes.constData();
    for (qsizetype i = 0; i < types.size(); ++i) {
        read.arguments.append(argumentFrom(types[i], values[i]));
    }
}

void unpack(QByteArrayView bytes, int depth, OscPacket& packet) {
    if (!bytes.startsWith(kBundleMark)) {
        readMessage(bytes.toByteArray(), packet);
        return;
    }
    for (qsizetype at = kBundleHeader; at != bytes.size();) {
        const qsizetype room = bytes.size() - at - 4;
        const qsizetype size = room > 0 ? qFromBigEndian<qint32>(bytes.data() + at) : 0;
        if (depth == kDeepestBundle || size <= 0 || size > room) {
            packet.damaged = true;
            return;
        }
        unpack(bytes.sliced(at + 4, size), depth + 1, packet);
        at += 4 + size;
    }
}

} // namespace

QByteArray OscMessage::toBytes() const {
    lo_message message = lo_message_new();
    const QScopeGuard owner([&] { lo_message_free(message); });
    for (const QVariant& argument : arguments) {
        if (argument.typeId() == QMetaType::Int) {
            lo_message_add_int32(message, argument.toInt());
        } else {
            lo_message_add_float(message, argument.toFloat());
        }
    }
    QByteArray bytes(static_cast<qsizetype>(lo_message_length(message, address.constData())), '\0');
    lo_message_serialise(message, address.constData(), bytes.data(), nullptr);
    return bytes;
}

OscPacket OscPacket::parse(QByteArrayView datagram) {
    OscPacket packet;
    packet.bundled = datagram.startsWith(kBundleMark);
    unpack(datagram, 0, packet);
    return packet;
}

} // namespace gravwall
