#include "app/control/Access.h"

#include "app/core/base/Errors.h"

#include <QDebug>

#include <cmath>

namespace gravwall {
namespace {

constexpr double kPanelSeconds = 120;
constexpr double kKeypadSeconds = 30;
constexpr int kWarningSeconds = 20;

} // namespace

Access::Access(Pin& pin, Clock clock) : m_clock(std::move(clock)), m_pin(pin) {
    connect(&pin, &Pin::changed, this, [this] {
        if (askingPin() && !m_pin.isSet()) {
            enter(State::Open); // `gravwall reset-pin` has been run.
        }
        emit pinChanged();
    });
}

void Access::request() {
    if (m_state == State::Closed) {
        enter(m_pin.isSet() ? State::AskingPin : State::Open);
    }
}

void Access::startCleaning(int seconds) {
    m_cleaningSeconds = seconds;
    keepOpen();
    enter(State::Cleaning);
}

void Access::enter(State state) {
    if (state == m_state) {
        return;
    }
    m_state = state;
    keepOpen();
    tick();
    if (isOpen() || isStaffed()) {
        qInfo(isOpen() ? "the settings screen was opened" : "the staff's page was opened");
    }
    emit stateChanged();
}

void Access::tick() {
    const double limit = cleaning() ? m_cleaningSeconds : askingPin() ? kKeypadSeconds : kPanelSeconds;
    const double left = m_since + limit - m_clock.seconds();
    if (left <= 0) {
        close();
    }
    int seconds = 0;
    if (askingPin()) {
        seconds = static_cast<int>(m_pin.secondsToWait(m_clock.localTime().toSecsSinceEpoch()));
    } else if (cleaning() || (isInUse() && left <= kWarningSeconds)) {
        seconds = static_cast<int>(std::ceil(left));
    }
    if (seconds != m_secondsLeft) {
        m_secondsLeft = seconds;
        emit secondsLeftChanged();
    }
}

QString Access::enterPin(const QString& digits) {
    try {
        const Role given = !askingPin()    ? Role::Visitor
                           : m_pin.isSet() ? m_pin.roleOf(digits, m_clock.localTime().toSecsSinceEpoch())
                                           : Role::Operator;
        if (given != Role::Visitor) {
            enter(given == Role::Staff ? State::Staffed : State::Open);
            return {};
        }
    } catch (const Failure& failure) {
        return failure.message();
    }
    qWarning("a wrong PIN was entered");
    tick();
    return tr("That is not the PIN.");
}

} // namespace gravwall
