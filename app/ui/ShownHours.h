#pragma once

#include "app/core/calendar/DayHours.h"

#include <QCoreApplication>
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
    [[nodiscard]] QString text() const {
        return closed() ? QCoreApplication::translate("ShownHours", "Closed") : hours.text().replace('-', "–");
    }
    /// Hours past midnight come in again at the start of the bar.
    [[nodiscard]] QList<BarSection> sections() const {
        constexpr qreal kDay = DayHours::kMinutesPerDay;
        QList<BarSection> lit;
        for (const DayHours::Span& span : hours.spans) {
            for (const qreal midnight : {0.0, kDay}) {
                if (span.to > midnight && span.from < midnight + kDay) {
                    lit.append(
                        {std::max((span.from - midnight) / kDay, 0.0), std::min((span.to - midnight) / kDay, 1.0)});
                }
            }
        }
        return lit;
    }
};

} // namespace gravwall
