#include "app/supervisor/AskKiosk.h"

#include "app/core/platform/Platform.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QLocalSocket>

namespace gravwall {

constexpr qint64 kLongestAnswer = 1 << 28; // An answer may hold a screenshot.

std::optional<QJsonObject> askKiosk(const QString& stateFolder, const QByteArray& request, int timeoutMs) {
    const QDeadlineTimer deadline(timeoutMs);
    for (const QString& name : platform::socketNames(stateFolder)) {
        QLocalSocket socket;
        socket.connectToServer(name);
        if (!socket.waitForConnected(static_cast<int>(deadline.remainingTime()))) {
            continue;
        }
        socket.write(request + "\n");
        socket.flush();
        QByteArray line;
        while (!line.endsWith('\n') && line.size() < kLongestAnswer &&
               (socket.bytesAvailable() > 0 || socket.waitForReadyRead(static_cast<int>(deadline.remainingTime())))) {
            line += socket.readAll();
        }
        if (const QJsonDocument answer = QJsonDocument::fromJson(line); answer.isObject()) {
            return answer.object();
        }
    }
    return std::nullopt;
}

std::optional<KioskStatus> askStatus(const QString& stateFolder) {
    const std::optional<QJsonObject> answer = askKiosk(stateFolder);
    return answer ? std::optional(fromJson<KioskStatus>(*answer)) : std::nullopt;
}

bool kioskListens(const QString& stateFolder) {
    return std::ranges::any_of(platform::socketNames(stateFolder), [](const QString& name) {
        QLocalSocket socket;
        socket.connectToServer(name);
        return socket.waitForConnected(1000);
    });
}

} // namespace gravwall
