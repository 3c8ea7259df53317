#pragma once

#include "app/core/base/Clock.h"
#include "app/core/settings/Pin.h"
#include "app/core/settings/Role.h"

#include <QObject>

namespace gravwall {

/// Who is in: the PINs, the panel, its closing by itself, and the pause for cleaning.
class Access : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool askingPin READ askingPin NOTIFY stateChanged)
    Q_PROPERTY(bool open READ isOpen NOTIFY stateChanged)
    /// The staff's page is open, and not the panel.
    Q_PROPERTY(bool staffed READ isStaffed NOTIFY stateChanged)
    Q_PROPERTY(bool cleaning READ cleaning NOTIFY stateChanged)
    /// Until cleaning ends, until the PIN may be tried again, or until what is open closes if that is soon. Else 0.
    Q_PROPERTY(int secondsLeft MEMBER m_secondsLeft NOTIFY secondsLeftChanged)
    Q_PROPERTY(bool hasPin READ hasPin NOTIFY pinChanged)
    Q_PROPERTY(bool hasStaffPin READ hasStaffPin NOTIFY pinChanged)

public:
    static constexpr int kUsualCleaningSeconds = 60;
    static constexpr int kLongestCleaningSeconds = 600;

    Access(Pin& pin, Clock clock);

    /// The knock or F10.
    void request();
    void tick();

    /// Returns what went wrong, or nothing.
    Q_INVOKABLE QString enterPin(const QString& digits);

    /// The operator has touched the panel.
    Q_INVOKABLE void keepOpen() { m_since = m_clock.seconds(); }
    Q_INVOKABLE void close() { enter(State::Closed); }
    void startCleaning(int seconds);

    [[nodiscard]] bool askingPin() const { return m_state == State::AskingPin; }
    [[nodiscard]] bool isOpen() const { return m_state == State::Open; }
    [[nodiscard]] bool isStaffed() const { return m_state == State::Staffed; }
    /// The keypad, the staff's page or the panel is on show.
    [[nodiscard]] bool isInUse() const { return askingPin() || isStaffed() || isOpen(); }
    [[nodiscard]] bool cleaning() const { return m_state == State::Cleaning; }
    /// The role of whoever is at the glass.
    [[nodiscard]] Role role() const { return isOpen() ? Role::Operator : isStaffed() ? Role::Staff : Role::Visitor; }
    [[nodiscard]] bool hasPin() const { return m_pin.isSet(); }
    [[nodiscard]] bool hasStaffPin() const { return m_pin.isSetForStaff(); }

signals:
    void stateChanged();
    void secondsLeftChanged();
    void pinChanged();

private:
    enum class State { Closed, AskingPin, Staffed, Open, Cleaning };

    void enter(State state);

    Clock m_clock;
    Pin& m_pin;
    State m_state = State::Closed;
    double m_since = 0;
    int m_cleaningSeconds = 0;
    int m_secondsLeft = 0;
};

} // namespace gravwall
