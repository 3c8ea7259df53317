#pragma once

#include "app/core/settings/Edit.h"
#include "app/core/settings/StateFolder.h"

#include <QHash>

#include <optional>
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
    /// Whether it holds the idle behaviour, which a preset does only on request.
    [[nodiscard]] bool hasIdle() const;

    bool operator==(const Preset&) const = default;
};

/// The built-in presets, and the operator's own: one file each in presets/ in the state folder. A preset is known
/// by its name. Of several files with one name the first in the order of their file names counts, and each other is a
/// fault.
class Presets : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype kLongestName = 40;

    /// The list follows the folder, and so finds files that are copied in.
    explicit Presets(StateFolder& folder);

    static const std::vector<Preset>& builtIn();
    /// Throws BadInput with all that a wall would leave out.
    static Preset parseStrictly(const QByteArray& bytes, const QString& path);
    /// Is the same for names that differ only in letter case, Unicode form or spacing.
    static QString folded(const QString& name);
    /// A file in the state folder for a preset of that name. Each `number`, from 1, gives another.
    static QString fileFor(const QString& name, int number);
    /// The name that a wall knows that file's preset by. Throws BadInput if it could use nothing of the file.
    static QString nameIn(const QByteArray& bytes, const QString& path);
    /// The contents for a copy under another file name. A name that comes from `path` is written into them.
    static QByteArray withNameInside(const QByteArray& bytes, const QString& path);

    /// The operator's own come first.
    [[nodiscard]] const std::vector<Preset>& all() const { return m_presets; }
    [[nodiscard]] const QStringList& faults() const { return m_faults; }
    /// The preset's name in each of the operator's files that can be used, also in those that do not count.
    [[nodiscard]] QMap<QString, QString> namesByFile() const;
    /// Compares folded names. Returns null if there is no such preset.
    [[nodiscard]] const Preset* find(const QString& name) const;
    /// As find(), but throws BadInput with the nearest name.
    [[nodiscard]] const Preset& require(const QString& name) const;

    // These throw BadInput, with a message for the operator.
    /// `withIdle` asks for the settings that are InPresets::OnRequest.
    void save(const QString& name, const Settings& settings, bool withIdle = false);
    /// Replaces the preset's values, and keeps its name, its description and any keys that this release does not know.
    void update(const Preset& preset, const Settings& settings, bool withIdle);
    /// Empties those text settings in those presets' files, and leaves the rest of each file as it is.
    void emptyTexts(const QMultiMap<QString, QString>& keysByFile);
    void rename(const Preset& preset, const QString& name);
    void remove(const Preset& preset);

signals:
    void changed();

private:
    struct ParsedFile {
        FileContents contents{};
        std::optional<Preset> preset{};
        QStringList faults{};
    };

    /// Parses the file only if it has changed since the last reload.
    [[nodiscard]] ParsedFile parsed(const QString& file) const;
    void reload();
    void add(const Preset& preset);
    [[nodiscard]] QString checkedName(const QString& name, const QString& ownFile) const;
    [[nodiscard]] QString freeFileFor(const QString& name) const;

    StateFolder& m_folder;
    QMap<QString, ParsedFile> m_files;
    std::vector<Preset> m_presets;
    QHash<QString, std::size_t> m_indexByFoldedName;
    QStringList m_faults;
};

} // namespace gravwall
