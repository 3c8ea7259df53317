#pragma once

#include <QCoreApplication>
#include <QJsonObject>

namespace gravwall {

/// The optional PIN in front of the settings screen: a salted, slow hash in pin.json in the state folder. The file is
/// read at every use, so `gravwall reset-pin` takes effect in a running kiosk. Times are seconds of the wall clock.
class Pin {
    Q_DECLARE_TR_FUNCTIONS(Pin)

public:
    explicit Pin(const QString& stateFolder);

    [[nodiscard]] bool isSet() const;
    /// Throws Failure, with a message for the operator.
    void set(const QString& digits);
    void remove();

    /// How long until the next try counts.
    [[nodiscard]] qint64 secondsToWait(qint64 now);
    /// False also while there is a wait. Throws Failure if the file is damaged.
    bool accepts(const QString& digits, qint64 now);

private:
    [[nodiscard]] QJsonObject record() const;
    void store(const QJsonObject& record);

    QString m_path;
    QJsonObject m_unsaved; ///< Counts wrong tries while the disk cannot.
};

} // namespace gravwall
