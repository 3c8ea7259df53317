#pragma once

#include "app/supervisor/KioskStatus.h"

#include <QLocalSocket>

#include <optional>

namespace gravwall {

/// Polls the kiosk for its status without blocking. One request is open at a time, however long its answer takes.
class KioskPoll : public QObject {
public:
    explicit KioskPoll(QString stateFolder);

    /// Returns the answer that has come since the last call, if there is one, and asks again.
    std::optional<KioskStatus> next();
    /// Forgets the request, and its answer.
    void reset();

private:
    QString m_stateFolder;
    QLocalSocket m_socket;
    std::optional<KioskStatus> m_answer;
};

} // namespace gravwall
