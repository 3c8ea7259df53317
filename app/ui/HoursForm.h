#pragma once

#include "app/core/calendar/DayRule.h"
#include "app/core/calendar/HoursDraft.h"
#include "app/ui/ShownHours.h"

#include <functional>

namespace gravwall {

/// The model of HoursEditor.qml: hours that are not saved yet, and the weekdays that they are for.
class HoursForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.planner.form.")
    Q_PROPERTY(gravwall::ShownHours hours READ hours NOTIFY changed)
    /// The hours as they would be typed.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QStringList spanLabels READ spanLabels NOTIFY changed)
    /// The index of the selected span, or -1 if there are no spans.
    Q_PROPERTY(int selected READ selected WRITE select NOTIFY changed)
    /// The start of the selected span, in minutes.
    Q_PROPERTY(int from READ from WRITE setFrom NOTIFY changed)
    /// The end of the selected span, in minutes.
    Q_PROPERTY(int to READ to WRITE setTo NOTIFY changed)
    Q_PROPERTY(bool canToggleBreak READ canToggleBreak NOTIFY changed)
    /// Whether each weekday is chosen, from Monday.
    Q_PROPERTY(QList<bool> weekdays READ weekdays NOTIFY changed)
    /// Whether each week of the month is chosen: the first to the fifth, and the last. None is every week.
    Q_PROPERTY(QList<bool> ordinals READ ordinals NOTIFY changed)
    Q_PROPERTY(bool everyWeekday READ everyWeekday WRITE setEveryWeekday NOTIFY changed)

public:
    struct Entered {
        std::optional<DayHours> hours{}; ///< Missing if none were tapped or typed.
        Weekdays weekdays{};
        Ordinals ordinals{};
    };

    /// Stores what the form holds, or throws BadInput.
    using Save = std::function<void(const Entered&)>;

    void start(const Entered& entered, Save save);

    Q_INVOKABLE void clear();
    Q_INVOKABLE void toggleBreak();
    Q_INVOKABLE void toggleWeekday(int weekday);
    Q_INVOKABLE void toggleOrdinal(int index);
    /// Saves the hours that were tapped. Returns what went wrong, or nothing.
    Q_INVOKABLE [[nodiscard]] QString save() const;
    /// Saves typed hours in their place. Returns what went wrong, or nothing.
    Q_INVOKABLE [[nodiscard]] QString saveTyped(const QString& text) const;
    Q_INVOKABLE [[nodiscard]] static QString clock(int minutes) { return clockText(minutes); }

    void select(int index);
    void setFrom(int minutes);
    void setTo(int minutes);
    void setEveryWeekday(bool every);

    [[nodiscard]] ShownHours hours() const { return {{m_draft.spans()}}; }
    [[nodiscard]] QString text() const { return hours().closed() ? QString() : hours().hours.text(); }
    [[nodiscard]] QStringList spanLabels() const;
    [[nodiscard]] int selected() const { return m_draft.selected(); }
    [[nodiscard]] int from() const { return m_draft.selectedSpan().from; }
    [[nodiscard]] int to() const { return m_draft.selectedSpan().to; }
    [[nodiscard]] bool canToggleBreak() const { return m_draft.canToggleBreak(); }
    [[nodiscard]] QList<bool> weekdays() const;
    [[nodiscard]] QList<bool> ordinals() const;
    [[nodiscard]] bool everyWeekday() const { return m_weekdays.all(); }

signals:
    void changed();

private:
    void store(const std::optional<DayHours>& hours) const;

    HoursDraft m_draft;
    Weekdays m_weekdays;
    Ordinals m_ordinals;
    Save m_save;
};

} // namespace gravwall
