#pragma once

#include "app/core/calendar/DayHours.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// A lit part of a day's bar. Its ends are fractions of the day.
struct BarSection {
    Q_GADGET
    QML_VALUE_TYPE(barSection)
    Q_PROPERTY(qreal from MEMBER from CONSTANT)
    Q_PROPERTY(qreal to MEMBER to CONSTANT)

public:
    qreal from = 0;
    qreal to = 0;
};

/// A day's hours as the panel shows them: in words, and on a bar from midnight to midnight.
struct ShownHours {
    Q_GADGET
    QML_VALUE_TYPE(shownHours)
    Q_PROPERTY(QString text READ text CONSTANT)
    Q_PROPERTY(bool closed READ closed CONSTANT)
    Q_PROPERTY(QList<gravwall::BarSection> sections READ sections CONSTANT)

public:
    DayHours hours;

    [[nodiscard]] bool closed() const { return hours.spans.empty(); }
    [[nodiscard]] QString text() const { return hours.inWords(); }
    [[nodiscard]] QList<BarSection> sections() const {
        QList<BarSection> lit;
        for (const auto& [from, to] : hours.bars()) {
            lit.append({from, to});
        }
        return lit;
    }
};

} // namespace gravwall
