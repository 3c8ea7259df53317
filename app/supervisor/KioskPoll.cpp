#include "app/supervisor/KioskPoll.h"

#include "app/core/platform/Platform.h"

#include <QJsonDocument>

namespace gravwall {

KioskPoll::KioskPoll(QString stateFolder) : m_stateFolder(std::move(stateFolder)) {
    connect(&m_socket, &QLocalSocket::connected, this, [this] {
        m_socket.write("status\n");
        m_socket.flush();
    });
    connect(&m_socket, &QLocalSocket::readyRead, this, [this] {
        if (m_socket.canReadLine()) {
            const QJsonDocument answer = QJsonDocument::fromJson(m_socket.readLine());
            m_answer = answer.isObject() ? std::optional(fromJson<KioskStatus>(answer.object())) : std::nullopt;
            m_socket.abort();
        }
    });
}

std::optional<KioskStatus> KioskPoll::next() {
    for (const QString& name : platform::socketNames(m_stateFolder)) {
        if (m_socket.state() == QLocalSocket::UnconnectedState) {
            m_socket.connectToServer(name);
        }
    }
    return std::exchange(m_answer, std::nullopt);
}

void KioskPoll::reset() {
    m_socket.abort();
    m_answer.reset();
}

} // namespace gravwall
