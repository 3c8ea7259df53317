#pragma once

#include "app/settings/StateFolder.h"

#include <QJsonObject>

namespace gravwall {

/// The optional PIN in front of the settings screen: a salted, slow hash in pin.json in the state folder. Times are
/// seconds of the wall clock.
class Pin : public QObject {
    Q_OBJECT

public:
    explicit Pin(StateFolder& folder);

    /// Takes what pin.json holds.
    static bool isWhole(const QJsonObject& record);

    [[nodiscard]] bool isSet() const { return m_folder.file(StateFolder::kPin).exists; }
    /// Throws BadInput, with a message for the operator.
    void set(const QString& digits);
    void remove();

    /// If the file is damaged, which keeps the screen shut; else empty.
    [[nodiscard]] QString fault() const;

    /// How long until the next try counts.
    [[nodiscard]] qint64 secondsToWait(qint64 now);
    /// False also while there is a wait. Throws Failure if the file is damaged.
    bool accepts(const QString& digits, qint64 now);

signals:
    /// Also by `gravwall reset-pin`.
    void changed();

private:
    [[nodiscard]] QJsonObject record() const;
    void store(const QJsonObject& record);

    StateFolder& m_folder;
};

} // namespace gravwall
