#include "app/control/Importer.h"

#include "app/control/DeletedPictures.h"
#include "app/control/FirstSetUp.h"
#include "app/control/Listener.h"
#include "app/control/Rights.h"
#include "app/control/transfer/ImportPlan.h"
#include "app/core/base/Errors.h"
#include "app/core/base/StagedWork.h"
#include "app/core/settings/keys/DisplayKeys.h"

#include <QScopeGuard>

namespace gravwall {
namespace {

/// Later than this, a tap on Undo cannot be meant for an import from before the last start.
constexpr qint64 kImportRecalledSeconds = 86400;

/// The undo leaves alone the saved values that have been changed since. The import's `step`, while the history
/// has it, knows the values on trial and from OSC that the import has brought or ended.
edits::ApplyDiff undoingOf(const LastImport::Record& record, const History::Step* step, const Choices& now) {
    edits::ApplyDiff undoing = step == nullptr ? edits::ApplyDiff() : step->undoing();
    undoing.from.saved = now;
    undoing.to.saved = record.before.withDiffApplied(record.after, now);
    return undoing;
}

} // namespace

Importer::Importer(SettingsStore& store, EditRecorder& recorder, const Presets& presets, Scheduler& scheduler,
                   Limits limits, const Clock& clock)
    : m_store(store), m_recorder(recorder), m_presets(presets), m_scheduler(scheduler), m_limits(limits),
      m_lastImport(store.folder().path()) {
    // A recent import outlasts a restart as a step, since it may have needed one.
    const std::optional<LastImport::Record> record = m_lastImport.record();
    if (record && !m_lastImport.hasReceipt() && record->after == settings().saved &&
        record->time.secsTo(clock.localTime()) < kImportRecalledSeconds) {
        m_recorder.setLastImportIsTokens(record->byToken);
        History::Step step = importStep(record->byToken);
        step.before.saved = record->before;
        step.after.saved = record->after;
        m_recorder.history().record(step, UndoGroup::New);
    }
}

History::Step Importer::importStep(bool byToken) {
    const auto undo = [this](Role role) {
        // The disk decides, since a damaged or deleted record makes an earlier import the latest.
        const bool isTokens = m_lastImport.record().value_or(LastImport::Record()).byToken;
        require(role, isTokens ? Verb::Undo : Verb::Transfer);
        takeBackImport(role);
    };
    return {.what = byToken ? tr("the restore of a backup") : tr("the import"), .undoImport = undo};
}

QStringList Importer::announced(const QStringList& messages) {
    emit filesKept(messages);
    return messages;
}

QString Importer::whyTokenCannotSave(const Setting& setting, const QVariant& value) const try {
    if (Role::Network < setting.changedBy || settings().commandLine.contains(setting.key)) {
        return tr("the operator has fixed it on this wall.");
    }
    if (!value.isNull() && !setting.namesPicture) { // A picture may still be in the archive.
        m_limits.check(setting, value, settings());
    }
    return {};
} catch (const BadInput&) {
    return tr("this wall could not run with the backup's value.");
}

ImportPlan Importer::plan(Role role, const UnpackedArchive& unpacked, const QStringList& with) {
    require(role, with.isEmpty() ? Verb::ChangeSettings : Verb::Transfer);
    m_store.flush();
    const ImportPlan::Limit limit = std::bind_front(&Importer::whyTokenCannotSave, this);
    return ImportPlan::of(unpacked, {settings(), m_presets, sources()}, with,
                          may(role, Verb::Transfer) ? ImportPlan::Limit() : limit);
}

QStringList Importer::carryOut(Role role, const UnpackedArchive& unpacked, const ImportPlan& plan) {
    require(role, plan.byToken ? Verb::ChangeSettings : Verb::Transfer);
    keepSetUpDue(role, m_store);
    m_store.flush();
    m_limits.checkEngine(Settings{.operatorFile = settings().operatorFile, .saved = plan.choices}[keys::kEngine]);
    const edits::Replace replacing{plan.choices};
    StagedWork work(sources().stateFolder);
    const QStringList kept = m_lastImport.stageImport(work, unpacked, plan, {settings(), m_presets, sources()});
    m_store.saveWith(work, m_recorder.outcomeOf(role, replacing).saved);
    m_recorder.setLastImportIsTokens(plan.byToken);
    m_recorder.takeStep(role, replacing, importStep(plan.byToken));
    m_store.flush();
    return announced(kept) + m_scheduler.schedule().faults();
}

QStringList Importer::import(Role role, const UnpackedArchive& unpacked, const QStringList& with) {
    const QScopeGuard leftovers([&] { unpacked.discard(); });
    require(role, Verb::Transfer);
    const ImportPlan planned = plan(role, unpacked, with);
    return planned.account + carryOut(role, unpacked, planned);
}

QStringList Importer::undoImport(Role role) {
    require(role, Verb::Transfer);
    return takeBackImport(role);
}

QStringList Importer::takeBackImport(Role role) {
    m_store.flush();
    StagedWork work(sources().stateFolder);
    if (m_lastImport.hasReceipt()) {
        m_recorder.history().forgetLastImport();
        return QStringList{tr("an undo was cut short and has been finished; no further import was undone")} +
               announced(m_lastImport.takeReceipt());
    }
    const std::optional<LastImport::Record> record = m_lastImport.record();
    if (!record) {
        m_recorder.history().forgetImports();
        const QString kept = m_store.folder().pathOf(LastImport::kKept);
        throw BadInput(tr("There is no import to undo.") +
                       (QFileInfo::exists(kept) ? tr(" What could not go back is in %1.").arg(kept) : QString()));
    }
    m_scheduler.catchUp(); // With no wall running, what staff have chosen has not been read yet.
    edits::ApplyDiff undoing =
        undoingOf(*record, m_recorder.history().latest(&History::Step::isImport), settings().saved);
    const Choices wanted = undoing.to.saved;
    undoing.to.saved = withoutDeletedPictures(wanted, settings().saved, sources(), record->files.keys());
    const QStringList lacking =
        undoing.to.saved == wanted
            ? QStringList()
            : QStringList{
                  tr("a picture that was shown before the import is no longer there, so its setting stays as it is")};
    m_lastImport.stageUndo(work, *record, {apply(settings(), {undoing}), m_presets, sources()});
    m_store.saveWith(work, m_recorder.outcomeOf(role, undoing).saved);
    m_recorder.history().forgetLastImport();
    m_recorder.setLastImportIsTokens(m_lastImport.record().value_or(LastImport::Record()).byToken);
    m_recorder.takeBack(role, undoing);
    m_store.flush();
    return announced(lacking + m_lastImport.takeReceipt());
}

void Importer::factoryReset(Role role) {
    require(role, Verb::Transfer);
    m_store.flush();
    StagedWork work(sources().stateFolder);
    const QStringList kept = m_lastImport.stageForgetting(work);
    // The wildcards take in what a kill in the middle of a save has left.
    const QStringList forgotten{StateFolder::kSetUp,
                                StateFolder::kCalibration,
                                StateFolder::kHold,
                                StateFolder::kToday,
                                StateFolder::kPin + QString("*"),
                                StateFolder::kTokens + QString("*"),
                                kOwnCertificateFile + QString("*")};
    for (const QString& name : QDir(sources().stateFolder).entryList(forgotten)) {
        work.remove(name);
    }
    m_store.forgetForeign();
    m_store.saveWith(work, m_recorder.outcomeOf(role, edits::Replace()).saved);
    m_recorder.history().forgetImports();
    m_recorder.takeStep(role, edits::Replace(), {.what = tr("the factory reset of the settings")});
    m_store.folder().remove(StateFolder::kSetUp);
    m_scheduler.resume();
    emit wasReset();
    m_store.flush();
    announced(kept);
}

} // namespace gravwall
