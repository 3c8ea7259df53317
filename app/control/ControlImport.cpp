// The verbs of Control that move files.
#include "app/base/Errors.h"
#include "app/control/Control.h"
#include "app/control/Rights.h"
#include "app/control/Trial.h"

#include <QScopeGuard>

namespace gravwall {
namespace {

/// Later than this, a tap on Undo cannot be meant for an import from before the last start.
constexpr qint64 kImportRecalledSeconds = 86400;

/// The same values, less those that the operator's file of this wall gives anyway.
Choices choicesOver(const Values& operatorFile, const Choices& imported) {
    Settings settings{.operatorFile = operatorFile};
    for (auto value = imported.own.begin(); value != imported.own.end(); ++value) {
        settings.choose(SettingsTable::require(value.key()), *value);
    }
    return {.own = settings.saved.own, .preset = imported.preset, .presetValues = imported.presetValues};
}

/// By their names in the state folder.
QStringList picturesNamedIn(const Choices& choices) {
    QStringList names;
    for (const Setting& row : SettingsTable::rows()) {
        for (const Values* layer : {&choices.own, &choices.presetValues}) {
            if (row.namesPicture && !layer->value(row.key).toString().isEmpty()) {
                names.append("pictures/" + layer->value(row.key).toString());
            }
        }
    }
    return names;
}

} // namespace

void Control::import(Role role, const Unpacked& unpacked) {
    const QScopeGuard leftovers([&] { unpacked.discard(); });
    require(role, Role::Operator);
    const Choices after = choicesOver(settings().operatorFile, unpacked.choices());
    m_limits.checkEngine(Settings{.operatorFile = settings().operatorFile, .saved = after}[keys::kEngine]);
    m_store.flush();
    m_lastImport.make(unpacked, unpacked.namesakesAmong(m_presets), withTrialKept(settings()), after);
    takeStep(role, {.what = tr("the import"), .after = after, .isImport = true});
    m_store.replaceLive({});
    m_store.flush();
    emit changed();
}

QStringList Control::undoImport(Role role) {
    require(role, Role::Operator);
    m_store.flush();
    m_history.forgetLastImport();
    const std::optional<LastImport::Record> record = m_lastImport.record();
    if (!record) {
        throw BadInput(tr("There is no import to undo."));
    }
    const Choices earlier = withTrialKept(settings()).changedLike(record->after, record->before);
    QStringList left = m_lastImport.undo(*record, picturesNamedIn(earlier));
    bringIntoForce(role, earlier);
    m_store.flush();
    emit changed();
    for (QString& name : left) {
        name = tr("%1 stays as it is: it has been changed or put to use since the import").arg(name);
    }
    return left;
}

void Control::recallImport() {
    const std::optional<LastImport::Record> record = m_lastImport.record();
    if (record && record->after == settings().saved &&
        record->time.secsTo(m_clock.localTime()) < kImportRecalledSeconds) {
        m_history.record({tr("the import"), record->before, record->after, true}, Gesture::Begins);
    }
}

} // namespace gravwall
