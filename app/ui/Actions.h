#pragma once

#include "app/control/Control.h"
#include "app/settings/keys/RemoteKeys.h"
#include "app/ui/Attempt.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// The verbs that belong to no one setting or preset, for whoever is at the glass. Each returns what went wrong, or
/// nothing.
class Actions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.actions.")
    /// What undo would take back, or empty.
    Q_PROPERTY(QString undoable READ undoable NOTIFY changed)
    Q_PROPERTY(QString token READ token NOTIFY changed)
    Q_PROPERTY(bool onTrial READ onTrial NOTIFY changed)
    Q_PROPERTY(int trialSeconds READ trialSeconds CONSTANT)
    Q_PROPERTY(QString saveFailure READ saveFailure NOTIFY changed)

public:
    explicit Actions(Control& control) : m_control(control) {
        connect(&control, &Control::changed, this, &Actions::changed);
    }

    Q_INVOKABLE QString undo() { return call(&Control::undo, std::nullopt); }
    Q_INVOKABLE QString endTrial(bool keep) { return call(&Control::endTrial, keep); }
    Q_INVOKABLE QString factoryReset() { return call(&Control::factoryReset); }
    Q_INVOKABLE QString setPin(const QString& digits) { return call(&Control::setPin, digits); }
    Q_INVOKABLE QString removePin() { return call(&Control::removePin); }
    Q_INVOKABLE QString setStaffPin(const QString& digits) { return call(&Control::setStaffPin, digits); }
    Q_INVOKABLE QString removeStaffPin() { return call(&Control::removeStaffPin); }
    Q_INVOKABLE QString stayOpen(int hour) { return call(&Control::stayOpen, QTime(hour, 0)); }
    Q_INVOKABLE QString closeForToday() { return call(&Control::closeForToday); }
    Q_INVOKABLE QString scatter() { return call(&Control::scatter); }
    Q_INVOKABLE QString clean(int seconds) { return call(&Control::clean, seconds); }
    Q_INVOKABLE QString calibrate() { return call(&Control::calibrate); }
    Q_INVOKABLE QString followCalendar() { return call(&Control::followCalendar); }
    Q_INVOKABLE [[nodiscard]] bool followsCalendar() const { return m_control.followsCalendar(); }
    Q_INVOKABLE QString restart() { return call(&Control::restart); }
    Q_INVOKABLE QString renewToken() { return call(&Control::renewToken, TokenKind::Full); }
    Q_INVOKABLE QString openRemoteToNetwork() {
        return call(&Control::set, Values{{keys::kRemoteEnabled.key, true}, {keys::kRemoteAddress.key, "0.0.0.0"}},
                    Gesture::Begins);
    }
    Q_INVOKABLE QString noteSetUp() { return call(&Control::noteSetUp); }
    Q_INVOKABLE [[nodiscard]] bool isNew() const { return m_control.isNew(); }
    Q_INVOKABLE QString quit() { return call(&Control::quit); }

    [[nodiscard]] QString undoable() const { return m_control.undoable(); }
    [[nodiscard]] QString token() const { return m_control.access().isOpen() ? m_control.tokens().full : QString(); }
    [[nodiscard]] bool onTrial() const { return m_control.onTrial(); }
    [[nodiscard]] static int trialSeconds() { return kTrialSeconds; }
    [[nodiscard]] QString saveFailure() const { return m_control.saveFailure(); }

signals:
    void changed();

private:
    template <typename Verb, typename... Arguments> QString call(Verb verb, const Arguments&... arguments) {
        return attempt([&] { (m_control.*verb)(m_control.access().role(), arguments...); });
    }

    Control& m_control;
};

} // namespace gravwall
