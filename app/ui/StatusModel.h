#pragma once

#include "app/supervisor/KioskStatus.h"
#include "app/wall/show/Pacing.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// The status as the glass shows it. It is gathered only when a page reads it, and is kept until the next refresh().
class StatusModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.status.")
    Q_PROPERTY(gravwall::KioskStatus now READ now NOTIFY changed)
    /// The addresses at which other machines can reach this one. There are three at most, with IPv4 first.
    Q_PROPERTY(QString addresses READ addresses NOTIFY changed)
    Q_PROPERTY(QString clock READ clock NOTIFY changed)
    Q_PROPERTY(QString engine READ engine NOTIFY changed)
    /// The faults, and then the remarks.
    Q_PROPERTY(QStringList messages READ messages NOTIFY changed)
    /// The most recent frame times, oldest first, as multiples of the time that a frame should take.
    Q_PROPERTY(QList<qreal> frameLoads READ frameLoads NOTIFY changed)

public:
    StatusModel(std::function<KioskStatus()> gather, const Pacing& pacing)
        : m_gather(std::move(gather)), m_pacing(pacing) {}

    void refresh();

    [[nodiscard]] const KioskStatus& now() const;
    [[nodiscard]] static QString addresses();
    [[nodiscard]] QString clock() const { return now().clock.toString("yyyy-MM-dd HH:mm:ss, ") + now().timeZone; }
    [[nodiscard]] QString engine() const;
    [[nodiscard]] QStringList messages() const;
    [[nodiscard]] QList<qreal> frameLoads() const;

signals:
    void changed();

private:
    std::function<KioskStatus()> m_gather;
    const Pacing& m_pacing;
    mutable std::optional<KioskStatus> m_status;
};

} // namespace gravwall
