// The verbs of Control that move files.
#include "app/base/Errors.h"
#include "app/control/Control.h"
#include "app/control/Rights.h"
#include "app/settings/keys/DisplayKeys.h"
#include "app/transfer/ImportPlan.h"

#include <QScopeGuard>

namespace gravwall {
namespace {

/// Later than this, a tap on Undo cannot be meant for an import from before the last start.
constexpr qint64 kImportRecalledSeconds = 86400;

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

/// The choices as they would be if all that is on trial were confirmed.
Choices withTrialKept(const Settings& settings) {
    return apply(settings, {edits::EndTrial{.keep = true}}).saved;
}

} // namespace

QStringList Control::import(Role role, const Unpacked& unpacked, const QStringList& with) {
    const QScopeGuard leftovers([&] { unpacked.discard(); });
    require(role, Role::Operator);
    const ImportPlan plan = ImportPlan::of(unpacked, settings(), with);
    const Choices& after = plan.choices;
    m_limits.checkEngine(Settings{.operatorFile = settings().operatorFile, .saved = after}[keys::kEngine]);
    m_store.flush();
    m_lastImport.make(unpacked, unpacked.namesakesAmong(m_presets), withTrialKept(settings()), after);
    takeStep(role, edits::Replace{after}, {.what = tr("the import"), .isImport = true});
    m_store.flush();
    emit changed();
    return plan.account + schedule().faults();
}

QStringList Control::undoImport(Role role) {
    require(role, Role::Operator);
    m_store.flush();
    m_editor.history().forgetLastImport();
    const std::optional<LastImport::Record> record = m_lastImport.record();
    if (!record) {
        throw BadInput(tr("There is no import to undo."));
    }
    const Choices earlier = record->before.withDiffApplied(record->after, withTrialKept(settings()));
    QStringList left = m_lastImport.undo(*record, picturesNamedIn(earlier));
    m_editor.takeBack(role, edits::Replace{earlier});
    m_store.flush();
    emit changed();
    for (QString& name : left) {
        name = tr("%1 stays as it is: it has been changed or put to use since the import").arg(name);
    }
    return left;
}

void Control::factoryReset(Role role) {
    require(role, Role::Operator);
    m_store.forgetForeign();
    m_lastImport.forgetAll(); // It may hold a PIN and tokens.
    m_editor.history().forgetImports();
    takeStep(role, edits::Replace(), {.what = tr("the factory reset of the settings")});
    m_store.save();
    m_store.folder().remove(StateFolder::kSetUp);
    m_calibrations.clear();
    m_pin.remove();
    m_tokens.remove();
    ensureTokens();
    followCalendar(role);
}

void Control::recallImport() {
    const std::optional<LastImport::Record> record = m_lastImport.record();
    if (record && record->after == settings().saved &&
        record->time.secsTo(m_clock.localTime()) < kImportRecalledSeconds) {
        m_editor.history().record({tr("the import"), {.saved = record->before}, {.saved = record->after}, true},
                                  Gesture::Begins);
    }
}

} // namespace gravwall
