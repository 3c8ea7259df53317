#pragma once

#include "app/core/base/NamedPool.h"

#include <QJsonObject>
#include <QLocalServer>

#include <functional>

namespace gravwall {

/// The kiosk's end of a local socket that only its own user and administrators can use. A client sends one line, and
/// gets one line of JSON.
class KioskSocket : public QObject {
public:
    /// Sends the answer. It may be called later, and on any thread, for as long as the socket exists.
    using Answer = std::function<void(const QJsonObject&)>;
    using Handler = std::function<void(const QByteArray& line, const Answer&)>;

    /// The caller must have claimed the state folder.
    KioskSocket(const QString& stateFolder, Handler handler);

    /// Listens at the first of the socket's possible names that works.
    void listen();
    /// Listens again if the socket has been removed, as a cleaner of temporary files may do.
    void keepListening();
    [[nodiscard]] bool isListening() const { return m_server.isListening(); }

private:
    void serve();
    void answer(QLocalSocket* client);

    QString m_stateFolder;
    Handler m_handler;
    QLocalServer m_server;
    bool m_checking = false;
    NamedPool m_pool{"socket check"};
};

} // namespace gravwall
