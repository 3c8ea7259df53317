#pragma once

#include "app/core/base/FileWatch.h"
#include "app/core/settings/Edit.h"
#include "app/core/settings/OperatorFile.h"
#include "app/core/settings/SavedSettings.h"

#include <QObject>
#include <QTimer>

namespace gravwall {

/// The running kiosk's settings. It follows edits of the files, and changes save themselves. Only flush(),
/// saveWith() and the constructor wait for the disk.
class SettingsStore : public QObject {
    Q_OBJECT

public:
    explicit SettingsStore(const SettingsSources& sources);
    Q_DISABLE_COPY_MOVE(SettingsStore)
    ~SettingsStore() override;

    [[nodiscard]] const Settings& settings() const { return m_settings; }
    [[nodiscard]] const SettingsSources& sources() const { return m_sources; }
    [[nodiscard]] StateFolder& folder() { return m_folder; }
    [[nodiscard]] const StateFolder& folder() const { return m_folder; }

    /// Applies the edit, and saves the choices after a short delay if they have changed.
    void take(const Edit& edit);
    /// The next save leaves out what could not be understood, and past repairs are no longer faults.
    void forgetForeign();
    /// Starts the save now, without the usual delay.
    void save() { m_saved.save(m_settings.saved); }
    /// Saves at once, and tries again what has failed before. The future ends on this thread within a few seconds, with
    /// the reason for a failure, or with nothing. If `file` names a file of the state folder, only its failure counts.
    /// The future is cancelled if the store is destroyed first.
    [[nodiscard]] QFuture<QString> whenSaved(const QString& file = {});
    /// Waits until all is saved, or has failed to be.
    void flush();
    /// Carries out the work, with the saving of these choices as a part of it. Throws Failure. Next, take() the edit
    /// that leads to them, and flush() to take up the work's other files.
    void saveWith(StagedWork& work, const Choices& choices);

    [[nodiscard]] QStringList faults() const;
    [[nodiscard]] QStringList overriddenEdits() const;

signals:
    void changed();
    /// Emitted just before changed() when somebody else has edited saved.toml.
    void savedFileEdited(const gravwall::Choices& before, const gravwall::Choices& after);

private:
    void takeUpEdit(const QString& name, const std::optional<QByteArray>& startedFrom);

    SettingsSources m_sources;
    StateFolder m_folder;
    OperatorFile m_operatorFile;
    FileWatch m_operatorWatch;
    SavedSettings m_saved;
    Settings m_settings;
    QTimer m_saveTimer;
};

} // namespace gravwall
