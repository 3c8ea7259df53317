#pragma once

#include "app/core/settings/Choices.h"

#include <QStringList>

namespace gravwall {

inline constexpr qint64 kMaxSettingsBytes = qint64{1} << 20;
/// The version of the files that the program itself writes: saved settings and presets.
inline constexpr int kSettingsFormat = 1;

/// What a file of settings holds: the operator's, the saved one or a preset.
struct SettingsFile {
    /// How the saved values came about. They are what is in force, so that editing one needs no thought of this.
    struct ChosenPreset {
        QString name;
        Values sets;
        Values hides; ///< The operator's own values beneath those.
    };

    Values values{};
    ChosenPreset chosenPreset{};
    /// TOML by key of all that is not whole among the values, so that a save can keep what a newer release wrote.
    QMap<QString, QString> foreign{};
    QStringList badValues{};   ///< A message for each, with the file and the line.
    QStringList unknownKeys{}; ///< The same.
    int format = 0;            ///< 0 if the file gives none.
    QString name{};            ///< A preset's.
    QString description{};     ///< The same.

    /// Throws BadInput on a syntax error. `path` is for messages.
    static SettingsFile parse(const QByteArray& bytes, const QString& path);
    static SettingsFile read(const QString& path);

    /// A value that is no longer the preset's has been edited, and so is the operator's own.
    [[nodiscard]] Choices choices() const;
    void setChoices(const Choices& choices);

    /// The format stands last, so that a file cut short at a line's end is still seen to be damaged.
    [[nodiscard]] QByteArray toToml(const QString& comment) const;
};

/// Reads KEY=VALUE, where a string needs no quotes. Throws BadInput.
std::pair<QString, QVariant> parseAssignment(const QString& assignment);

} // namespace gravwall
