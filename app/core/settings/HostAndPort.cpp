#include "app/core/settings/HostAndPort.h"

#include "app/core/base/Errors.h"

#include <QRegularExpression>

namespace gravwall {

HostAndPort HostAndPort::parse(const QString& text) {
    static const QRegularExpression form(
        R"(\A(?|\[([\da-fA-F.]*:[\da-fA-F:.]+(?:%[\w.-]+)?)\]|((?:[\w-]{1,63}\.)*[\w-]{1,63}\.?)):(\d+)\z)");
    static const QRegularExpression numbers(R"(\A[\d.]+\z)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        throw BadInput(R"(it must be a host and a port, like "127.0.0.1:9001", "sound.local:9001" or "[::1]:9001")");
    }
    const quint16 port = match.captured(2).toUShort();
    if (port == 0) {
        throw BadInput("its port must be from 1 to 65535");
    }
    const QString host = match.captured(1);
    const QHostAddress address(host);
    // By an old rule, a slip like 192.168.1 or 192.168.1.010 would name some other machine.
    if (host.contains(':') ? address.isNull()
                           : (!address.isNull() || host.contains(numbers)) && address.toString() != host) {
        throw BadInput(R"(its address is not like "192.168.1.20" or "[fd00::20]")");
    }
    if (address.isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress)) {
        throw BadInput("it must name one machine; 127.0.0.1 is this one");
    }
    return {address.isNull() ? host.toLower() : host, port};
}

QString HostAndPort::normalize(const QString& text) {
    return text.isEmpty() ? text : parse(text).text();
}

QHostAddress HostAndPort::address() const {
    return host == "localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(host);
}

QString HostAndPort::text() const {
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

} // namespace gravwall
