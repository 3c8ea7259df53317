#pragma once

#include "app/core/settings/Role.h"
#include "app/core/settings/StateFolder.h"

#include <QJsonObject>

namespace gravwall {

/// The optional PIN in front of the settings screen, and the staff's beside it: salted, slow hashes in pin.json in the
/// state folder. Times are seconds of the wall clock.
class Pin : public QObject {
    Q_OBJECT

public:
    explicit Pin(StateFolder& folder);

    /// Takes what pin.json holds.
    static bool isWhole(const QJsonObject& record);

    [[nodiscard]] bool isSet() const { return m_folder.file(StateFolder::kPin).exists; }
    [[nodiscard]] bool isSetForStaff() const;
    // These two throw BadInput, with a message for the operator.
    void set(const QString& digits);
    void setForStaff(const QString& digits);
    /// The staff's goes with it.
    void remove();
    void removeForStaff();

    /// If the file is damaged, which keeps the screen shut; else empty.
    [[nodiscard]] QString fault() const;

    /// How long until the next try counts.
    [[nodiscard]] qint64 secondsToWait(qint64 now);
    /// A visitor's if the digits are wrong, and while there is a wait. Throws Failure if the file is damaged.
    Role roleOf(const QString& digits, qint64 now);

signals:
    /// Also by `gravwall reset-pin`.
    void changed();

private:
    [[nodiscard]] QJsonObject record() const;
    void store(const QJsonObject& record);

    StateFolder& m_folder;
};

} // namespace gravwall
