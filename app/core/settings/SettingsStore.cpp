#include "app/core/settings/SettingsStore.h"

#include "app/core/base/Errors.h"
#include "app/core/base/StagedWork.h"

#include <QFuture>
#include <QPromise>

namespace gravwall {
namespace {

using namespace std::chrono_literals;

/// A dragged slider saves twice a second, not at every frame.
constexpr auto kSaveDelay = 500ms;
constexpr auto kSaveTimeout = 8s;

} // namespace

SettingsStore::SettingsStore(const SettingsSources& sources)
    : m_sources(sources), m_folder(sources.stateFolder), m_operatorFile(sources, m_folder),
      m_operatorWatch(sources.operatorFile, kMaxSettingsBytes, m_operatorFile.contents()),
      m_saved(m_folder), m_settings{.operatorFile = m_operatorFile.values(),
                                    .saved = m_saved.choices(),
                                    .commandLine = sources.commandLine} {
    m_saved.repair();
    m_folder.keepInStep();
    m_saveTimer.setSingleShot(true);
    connect(&m_saveTimer, &QTimer::timeout, this, &SettingsStore::save);
    connect(&m_folder, &StateFolder::edited, this, &SettingsStore::takeUpEdit);
    connect(&m_operatorWatch, &FileWatch::changed, this, [this](const FileContents& contents) {
        m_operatorFile.takeUp(contents);
        m_settings = apply(m_settings, {edits::ReadOperatorFile{m_operatorFile.values()}});
        emit changed();
    });
}

SettingsStore::~SettingsStore() {
    // Whoever listened, or waited for a save, may be gone by now.
    blockSignals(true);
    disconnect(&m_folder, &StateFolder::settled, nullptr, nullptr);
    flush();
}

void SettingsStore::takeUpEdit(const QString& name, const std::optional<QByteArray>& startedFrom) {
    if (name != StateFolder::kSaved) {
        return;
    }
    const Choices before = m_saved.takeUpEdit(startedFrom);
    m_settings = apply(m_settings, {edits::ApplyDiff{{.saved = before}, {.saved = m_saved.choices()}}});
    save();
    emit savedFileEdited(before, m_saved.choices());
    emit changed();
}

void SettingsStore::take(const Edit& edit) {
    const Settings before = std::exchange(m_settings, apply(m_settings, edit));
    if (m_settings.saved != before.saved && !m_saveTimer.isActive()) {
        m_saveTimer.start(kSaveDelay);
    }
    if (m_settings != before) {
        emit changed();
    }
}

void SettingsStore::forgetForeign() {
    m_saved.dropForeign();
    m_folder.forgetRepairs();
}

QFuture<QString> SettingsStore::whenSaved(const QString& file) {
    save();
    m_folder.saveWaiting();
    const auto promise = std::make_shared<QPromise<QString>>();
    promise->start();
    auto* timeout = new QTimer(this);
    const auto finish = [this, promise, timeout, file] {
        m_folder.disconnect(timeout);
        timeout->stop();
        timeout->deleteLater();
        const QString failure = m_folder.isSettled() ? m_folder.saveFailure() : tr("the disk does not answer");
        promise->addResult(file.isEmpty() || m_folder.isWaiting(file) ? failure : QString());
        promise->finish();
    };
    connect(&m_folder, &StateFolder::settled, timeout, finish);
    connect(timeout, &QTimer::timeout, timeout, finish);
    timeout->start(kSaveTimeout);
    if (m_folder.isSettled()) {
        finish();
    }
    return promise->future();
}

void SettingsStore::flush() {
    save();
    m_folder.flush();
}

void SettingsStore::saveWith(StagedWork& work, const Choices& choices) {
    // A damaged file is set aside first, or the work would delete it.
    m_saved.repair();
    if (m_folder.isWaiting(StateFolder::kSaved)) {
        m_folder.flush();
    }
    if (m_folder.isWaiting(StateFolder::kSaved)) {
        throw Failure(m_folder.saveFailure() + "; all files are as they were");
    }
    m_folder.stage(work, [&] { SavedSettings(m_saved).save(choices); });
    work.carryOut();
    m_saved.save(choices);
}

QStringList SettingsStore::faults() const {
    return m_operatorFile.faults() + m_saved.faults() + m_folder.faults();
}

QStringList SettingsStore::overriddenEdits() const {
    return describeOverriddenEdits(m_settings.lasting(), m_sources);
}

} // namespace gravwall
