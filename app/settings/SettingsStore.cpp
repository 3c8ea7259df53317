#include "app/settings/SettingsStore.h"

namespace gravwall {
namespace {

using namespace std::chrono_literals;

/// A dragged slider saves twice a second, not at every frame.
constexpr auto kSaveDelay = 500ms;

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
        const Settings before = m_settings;
        m_settings.operatorFile = m_operatorFile.values();
        announceChangeFrom(before);
    });
}

SettingsStore::~SettingsStore() {
    blockSignals(true);
    flush();
}

void SettingsStore::takeUpEdit(const QString& name, const std::optional<QByteArray>& startedFrom) {
    if (name != StateFolder::kSaved) {
        return;
    }
    const Choices before = m_saved.takeUpEdit(startedFrom);
    const Settings inForce = m_settings;
    m_settings.saved = m_settings.saved.changedLike(before, m_saved.choices());
    save();
    emit savedFileEdited(before, m_saved.choices());
    announceChangeFrom(inForce);
}

void SettingsStore::announceChangeFrom(const Settings& before) {
    m_settings.live.removeIf([was = before.lasting(), is = m_settings.lasting()](const auto& value) {
        const Setting& setting = SettingsTable::require(value.key());
        return was.value(setting) != is.value(setting);
    });
    emit changed();
}

void SettingsStore::replaceLive(const Values& live) {
    if (live != m_settings.live) {
        m_settings.live = live;
        emit changed();
    }
}

void SettingsStore::replaceScheduled(const std::optional<Settings::Scheduled>& scheduled) {
    if (scheduled != m_settings.scheduled) {
        m_settings.scheduled = scheduled;
        emit changed();
    }
}

void SettingsStore::replace(const Choices& saved, const Values& onTrial) {
    if (saved == m_settings.saved && onTrial == m_settings.onTrial) {
        return;
    }
    const Settings before = m_settings;
    m_settings.saved = saved;
    m_settings.onTrial = onTrial;
    if (!m_saveTimer.isActive()) {
        m_saveTimer.start(kSaveDelay);
    }
    announceChangeFrom(before);
}

void SettingsStore::forgetForeign() {
    m_saved.dropForeign();
    m_folder.forgetRepairs();
}

void SettingsStore::flush() {
    save();
    m_folder.flush();
}

QStringList SettingsStore::faults() const {
    return m_operatorFile.faults() + m_saved.faults() + m_folder.faults();
}

QStringList SettingsStore::overriddenEdits() const {
    return describeOverriddenEdits(m_settings.lasting(), m_sources);
}

} // namespace gravwall
