// The verbs of Control that move files.
#include "app/base/Errors.h"
#include "app/control/Control.h"
#include "app/control/Rights.h"
#include "app/control/Trial.h"
#include "app/settings/keys/RemoteKeys.h"

#include <QScopeGuard>

namespace gravwall {
namespace {

/// Later than this, a tap on Undo cannot be meant for an import from before the last start.
constexpr qint64 kImportRecalledSeconds = 86400;

/// Another wall's address or certificate would cut this one off, and the lack of one would put its token in the clear.
bool outlastsImport(const Setting& setting, const Settings& settings) {
    return setting.changedBy == Role::Operator && settings[keys::kRemoteEnabled];
}

/// The imported values, less those that the operator's file of this wall gives anyway.
Choices choicesOver(const Settings& present, const Choices& imported) {
    Settings settings{.operatorFile = present.operatorFile};
    for (const Setting& row : SettingsTable::rows()) {
        if (const Values& source = outlastsImport(row, present) ? present.saved.own : imported.own;
            source.contains(row.key)) {
            settings.choose(row, source[row.key]);
        }
    }
    return {.own = settings.saved.own, .preset = imported.preset, .presetValues = imported.presetValues};
}

QStringList accountOfImport(const Settings& before, const Choices& imported, const Settings& after) {
    const Settings source{.saved = imported};
    QStringList changed;
    QStringList unlike;
    for (const Setting& row : SettingsTable::rows()) {
        if (after.value(row) != before.value(row)) {
            changed.append(row.key);
        } else if (after.value(row) != source.value(row)) {
            unlike.append(row.key);
        }
    }
    QStringList account{changed.isEmpty() ? Control::tr("no setting has changed")
                                          : Control::tr("changed: %1").arg(changed.join(", "))};
    if (!unlike.isEmpty()) {
        account.append(
            Control::tr("not as in the archive, since this wall's own file, --set or running web remote decides: %1")
                .arg(unlike.join(", ")));
    }
    return account;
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

QStringList Control::import(Role role, const Unpacked& unpacked) {
    const QScopeGuard leftovers([&] { unpacked.discard(); });
    require(role, Role::Operator);
    const Settings before = settings().lasting();
    const Choices imported = unpacked.choices();
    const Choices after = choicesOver(before, imported);
    m_limits.checkEngine(Settings{.operatorFile = settings().operatorFile, .saved = after}[keys::kEngine]);
    m_store.flush();
    m_lastImport.make(unpacked, unpacked.namesakesAmong(m_presets), withTrialKept(settings()), after);
    takeStep(role, {.what = tr("the import"), .after = after, .isImport = true});
    m_store.replaceLive({});
    m_store.flush();
    emit changed();
    return accountOfImport(before, imported, settings().lasting()) + schedule().faults();
}

QStringList Control::undoImport(Role role) {
    require(role, Role::Operator);
    m_store.flush();
    m_history.forgetLastImport();
    const std::optional<LastImport::Record> record = m_lastImport.record();
    if (!record) {
        throw BadInput(tr("There is no import to undo."));
    }
    const Choices earlier = record->before.changedLike(record->after, withTrialKept(settings()));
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
