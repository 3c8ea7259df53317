// The verbs of Control that move files. Each stages all of its changes, saved.toml among them, as one piece of work.
// The running wall follows only once that has been carried out.
#include "app/base/Errors.h"
#include "app/base/StagedWork.h"
#include "app/control/Control.h"
#include "app/control/Rights.h"
#include "app/settings/keys/DisplayKeys.h"
#include "app/transfer/ImportPlan.h"
#include "app/transfer/Uses.h"

#include <QScopeGuard>

namespace gravwall {
namespace {

/// Later than this, a tap on Undo cannot be meant for an import from before the last start.
constexpr qint64 kImportRecalledSeconds = 86400;

/// What the editor will make of that action.
Settings settingsAfter(const Settings& settings, Role role, const Edit::Action& action) {
    return apply(settings, {action, role == Role::Operator ? Lifetime::OnTrial : Lifetime::Saved});
}

/// Of the saved values, it leaves alone those that have been changed since. The import's `step`, while the history
/// has it, knows the values on trial and from OSC that the import has brought or ended.
edits::ApplyDiff undoingOf(const LastImport::Record& record, const History::Step* step, const Choices& now) {
    edits::ApplyDiff undoing = step == nullptr ? edits::ApplyDiff() : step->undoing();
    undoing.from.saved = now;
    undoing.to.saved = record.before.withDiffApplied(record.after, now);
    return undoing;
}

/// The glass and Undo show no messages, so a running wall also logs them. A command prints them itself.
QStringList logged(const QStringList& messages, const Director& director) {
    for (const QString& message : director.pacing().machine().draws ? messages : QStringList()) {
        qWarning().noquote() << message;
    }
    return messages;
}

} // namespace

QStringList Control::import(Role role, const Unpacked& unpacked, const QStringList& with) {
    const QScopeGuard leftovers([&] { unpacked.discard(); });
    require(role, Role::Operator);
    keepSetUpDue(role);
    m_store.flush();
    const ImportPlan plan = ImportPlan::of(unpacked, settings(), with);
    m_limits.checkEngine(Settings{.operatorFile = settings().operatorFile, .saved = plan.choices}[keys::kEngine]);
    const edits::Replace replacing{plan.choices};
    StagedWork work(sources().stateFolder);
    const QStringList kept =
        m_lastImport.stageImport(work, unpacked, plan.files, plan.choices, {settings(), m_presets, sources()});
    m_store.saveWith(work, settingsAfter(settings(), role, replacing).saved);
    m_editor.takeStep(role, replacing, {.what = tr("the import"), .isImport = true});
    m_store.flush();
    emit changed();
    return plan.account + logged(kept, m_director) + schedule().faults();
}

QStringList Control::undoImport(Role role) {
    require(role, Role::Operator);
    m_store.flush();
    StagedWork work(sources().stateFolder);
    if (m_lastImport.hasReceipt()) {
        m_editor.history().forgetLastImport();
        return QStringList{tr("an undo was cut short and has been finished; no further import was undone")} +
               logged(m_lastImport.takeReceipt(), m_director);
    }
    const std::optional<LastImport::Record> record = m_lastImport.record();
    if (!record) {
        m_editor.history().forgetImports();
        const QString kept = m_store.folder().pathOf(LastImport::kKept);
        throw BadInput(tr("There is no import to undo.") +
                       (QFileInfo::exists(kept) ? tr(" What could not go back is in %1.").arg(kept) : QString()));
    }
    if (!m_director.pacing().machine().draws) {
        m_scheduler.catchUp(); // A command's stand-in has not yet read what staff have chosen.
    }
    const edits::ApplyDiff undoing =
        undoingOf(*record, m_editor.history().latest(&History::Step::isImport), settings().saved);
    m_lastImport.stageUndo(work, *record, {apply(settings(), {undoing}), m_presets, sources()});
    m_store.saveWith(work, settingsAfter(settings(), role, undoing).saved);
    m_editor.history().forgetLastImport();
    m_editor.takeBack(role, undoing);
    m_store.flush();
    emit changed();
    return logged(m_lastImport.takeReceipt(), m_director);
}

void Control::factoryReset(Role role) {
    require(role, Role::Operator);
    m_store.flush();
    StagedWork work(sources().stateFolder);
    const QStringList kept = m_lastImport.stageForgetting(work);
    // The wildcards take in what a kill in the middle of a save has left.
    const QStringList forgotten{
        StateFolder::kSetUp, StateFolder::kCalibration,        StateFolder::kHold,
        StateFolder::kToday, StateFolder::kPin + QString("*"), StateFolder::kTokens + QString("*")};
    for (const QString& name : QDir(sources().stateFolder).entryList(forgotten)) {
        work.remove(name);
    }
    m_store.forgetForeign();
    m_store.saveWith(work, settingsAfter(settings(), role, edits::Replace()).saved);
    m_editor.history().forgetImports();
    m_editor.takeStep(role, edits::Replace(), {.what = tr("the factory reset of the settings")});
    // These may be in memory alone, if they could never be saved.
    m_store.folder().remove(StateFolder::kSetUp);
    m_calibrations.clear();
    m_pin.remove();
    m_tokens.remove();
    followCalendar(role);
    m_store.flush();
    ensureTokens();
    logged(kept, m_director);
}

void Control::recallImport() {
    const std::optional<LastImport::Record> record = m_lastImport.record();
    if (record && !m_lastImport.hasReceipt() && record->after == settings().saved &&
        record->time.secsTo(m_clock.localTime()) < kImportRecalledSeconds) {
        m_editor.history().record({tr("the import"), {.saved = record->before}, {.saved = record->after}, true},
                                  Gesture::Begins);
    }
}

} // namespace gravwall
