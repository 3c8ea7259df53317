#include "app/remote/KioskSocket.h"

#include "app/core/base/Futures.h"
#include "app/core/platform/Platform.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QLocalSocket>
#include <QPointer>
#include <QTimer>

namespace gravwall {
namespace {

constexpr qint64 kLongestRequest = qint64{4} << 20;
constexpr int kClientTimeoutMs = 30000;

} // namespace

KioskSocket::KioskSocket(const QString& stateFolder, Handler handler)
    : m_stateFolder(stateFolder), m_handler(std::move(handler)) {
    platform::restrictAccess(m_server);
    connect(&m_server, &QLocalServer::newConnection, this, &KioskSocket::serve);
    keepListening();
}

void KioskSocket::keepListening() {
    const QString name = m_server.serverName();
    if (!m_server.isListening()) {
        listen();
    } else if (name.startsWith('/') && !std::exchange(m_checking, true)) {
        m_pool.run([name]() noexcept { return QFileInfo::exists(name); }).then(this, [this](bool exists) noexcept {
            m_checking = false;
            if (!exists) {
                listen();
            }
        });
    }
}

void KioskSocket::listen() {
    m_server.close();
    for (const QString& name : platform::socketNames(m_stateFolder)) {
        QLocalServer::removeServer(name);
        if (m_server.listen(name)) {
            return;
        }
    }
}

void KioskSocket::serve() {
    while (QLocalSocket* client = m_server.nextPendingConnection()) {
        client->setReadBufferSize(kLongestRequest);
        QTimer::singleShot(kClientTimeoutMs, client, &QObject::deleteLater);
        connect(client, &QLocalSocket::disconnected, client, &QObject::deleteLater);
        connect(client, &QLocalSocket::readyRead, this, [this, client] { answer(client); });
        // The next turn of the event loop may be a whole slow frame away.
        if (!client->waitForReadyRead(0)) {
            answer(client);
        }
    }
}

void KioskSocket::answer(QLocalSocket* client) {
    // Qt lets a pipe on Windows fill past the buffer's size.
    if (client->bytesAvailable() > kLongestRequest) {
        client->abort();
    }
    if (!client->canReadLine()) {
        return;
    }
    m_handler(client->readLine().trimmed(), [this, client = QPointer(client)](const QJsonObject& object) {
        QMetaObject::invokeMethod(this, [client, line = QJsonDocument(object).toJson(QJsonDocument::Compact) + "\n"] {
            if (client) {
                client->write(line);
                client->flush();
            }
        });
    });
}

} // namespace gravwall
