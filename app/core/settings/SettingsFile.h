#pragma once

#include "app/core/settings/Choices.h"

#include <QStringList>

namespace gravwall {

inline constexpr qint64 kMaxSettingsBytes = qint64{1} << 20;
/// The version of the files that the program itself writes: saved settings and presets.
inline constexpr int kSettingsFormat = 1;

/// What a file of settings holds: the operator's file, the saved one, a preset or an export.
struct SettingsFile {
    /// Records which of the values came from a preset. Each of those stands in the file twice: among the values in
    /// force, where people edit it, and in `sets`. Only a difference between the two shows that it has been edited.
    struct ChosenPreset {
        QString name;
        Values sets;  ///< The values as the preset gave them.
        Values hides; ///< The operator's own values for the same keys.
    };

    Values values{};
    ChosenPreset chosenPreset{};
    QStringList fromOperatorFile{}; ///< The keys whose values came from an operator's file, by way of an export.
    /// The TOML of each unknown key and each bad value, so that a save can keep what a newer release wrote.
    QMap<QString, QString> foreign{};
    QStringList badValues{};   ///< A message for each bad value, with the file and the line.
    QStringList unknownKeys{}; ///< A message for each unknown key.
    int format = 0;            ///< 0 if the file gives none.
    QString name{};            ///< Only a preset has a name and a description.
    QString description{};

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
