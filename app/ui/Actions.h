#pragma once

#include "app/control/FirstSetUp.h"
#include "app/control/Operation.h"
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
    Q_PROPERTY(bool onTrial READ onTrial NOTIFY changed)
    Q_PROPERTY(int trialSeconds READ trialSeconds CONSTANT)
    Q_PROPERTY(QString saveFailure READ saveFailure NOTIFY changed)

public:
    explicit Actions(Operation& operation) : m_operation(operation) {
        connect(&m_control.store, &SettingsStore::changed, this, &Actions::changed);
        connect(&m_control.store.folder(), &StateFolder::saveFailureChanged, this, &Actions::changed);
        connect(&m_control.recorder, &EditRecorder::historyChanged, this, &Actions::changed);
        connect(&m_control.presets, &Presets::changed, this, &Actions::changed);
    }

    Q_INVOKABLE QString undo() { return call(m_control.undo, &Undo::takeBack, std::nullopt); }
    Q_INVOKABLE QString endTrial(bool keep) { return call(m_control.editor, &SettingsEditor::endTrial, keep); }
    Q_INVOKABLE QString factoryReset() { return call(m_control.importer, &Importer::factoryReset); }
    Q_INVOKABLE QString setPin(const QString& digits) {
        return call(m_control.credentials, &Credentials::setPin, digits);
    }
    Q_INVOKABLE QString removePin() { return call(m_control.credentials, &Credentials::removePin); }
    Q_INVOKABLE QString setStaffPin(const QString& digits) {
        return call(m_control.credentials, &Credentials::setStaffPin, digits);
    }
    Q_INVOKABLE QString removeStaffPin() { return call(m_control.credentials, &Credentials::removeStaffPin); }
    Q_INVOKABLE QString stayOpen(int hour) { return call(m_operation, &Operation::stayOpen, QTime(hour, 0)); }
    Q_INVOKABLE QString closeForToday() { return call(m_operation, &Operation::closeForToday); }
    Q_INVOKABLE QString scatter() { return call(m_operation, &Operation::scatter); }
    Q_INVOKABLE QString clean(int seconds) { return call(m_operation, &Operation::clean, seconds); }
    Q_INVOKABLE QString calibrate() { return call(m_operation, &Operation::calibrate); }
    Q_INVOKABLE QString learnRoom() { return call(m_operation, &Operation::learnRoom); }
    Q_INVOKABLE QString followCalendar() { return call(m_operation, &Operation::followCalendar); }
    Q_INVOKABLE QString restart() { return call(m_operation, &Operation::restart); }
    Q_INVOKABLE QString noteSetUp() {
        return attempt([&] { noteSetUpOffered(m_operation.access().role(), m_control.store); });
    }
    Q_INVOKABLE [[nodiscard]] bool isNew() const { return isSetUpDue(m_control.store); }
    Q_INVOKABLE QString quit() { return call(m_operation, &Operation::quit); }

    [[nodiscard]] QString undoable() const { return m_control.undo.nameOfNext(); }
    [[nodiscard]] bool onTrial() const { return m_control.editor.onTrial(); }
    [[nodiscard]] static int trialSeconds() { return kTrialSeconds; }
    [[nodiscard]] QString saveFailure() const { return m_control.store.folder().saveFailure(); }

signals:
    void changed();

private:
    template <typename Part, typename Method, typename... Arguments>
    QString call(Part& part, Method verb, const Arguments&... arguments) {
        return attempt([&] { (part.*verb)(m_operation.access().role(), arguments...); });
    }

    Operation& m_operation;
    Control& m_control = m_operation.control();
};

} // namespace gravwall
