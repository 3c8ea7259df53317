#pragma once

#include "app/settings/Edit.h"
#include "app/settings/StateFolder.h"

#include <vector>

namespace gravwall {

struct Preset {
    QString name;
    QString description; ///< One line, or none.
    QString file;        ///< Within the state folder, or among the resources.
    bool builtIn = false;
    Values values; ///< Only settings that belong in presets.

    /// Holds its values, and the defaults of what it resets by leaving it out, as InPresets says.
    [[nodiscard]] edits::ChoosePreset choice() const;
    /// The settings after this one has been chosen.
    [[nodiscard]] Settings appliedTo(const Settings& settings) const { return apply(settings, {choice()}); }
};

/// The built-in presets, and the operator's own: one file each in presets/ in the state folder.
class Presets : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype kLongestName = 40;

    /// It follows the folder, and so finds files that are copied in.
    explicit Presets(StateFolder& folder);

    static const std::vector<Preset>& builtIn();
    /// Throws BadInput with all that a wall would leave out.
    static Preset parseStrictly(const QByteArray& bytes, const QString& path);
    /// The operator's own come first.
    [[nodiscard]] const std::vector<Preset>& all() const { return m_presets; }
    [[nodiscard]] const QStringList& faults() const { return m_faults; }
    /// In any letter case. Throws BadInput with the nearest name.
    [[nodiscard]] const Preset& require(const QString& name) const;

    // These throw BadInput, with a message for the operator.
    /// `withIdle` asks for the settings that are InPresets::OnRequest.
    void save(const QString& name, const Settings& settings, bool withIdle = false);
    void rename(const Preset& preset, const QString& name);
    void remove(const Preset& preset);

signals:
    void changed();

private:
    void reload();
    [[nodiscard]] QString checkedName(const QString& name, const QString& ownFile) const;
    [[nodiscard]] QString freeFileFor(const QString& name) const;

    StateFolder& m_folder;
    std::vector<Preset> m_presets;
    QStringList m_faults;
};

} // namespace gravwall
