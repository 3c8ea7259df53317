#pragma once

#include "app/settings/Setting.h"

namespace gravwall {

/// The layers of settings. A later one overrides an earlier one, and the defaults lie under them all.
struct Settings {
    enum class Origin { Default, OperatorFile, Saved, CommandLine };

    Values operatorFile;
    Values saved;
    Values commandLine;

    /// `key` must be in the table.
    [[nodiscard]] QVariant value(const QString& key) const;
    [[nodiscard]] Origin origin(const QString& key) const;
    /// What the value would be with nothing saved and nothing on the command line.
    [[nodiscard]] QVariant beneathSaved(const QString& key) const;

    [[nodiscard]] double number(const QString& key) const { return value(key).toDouble(); }
    [[nodiscard]] bool flag(const QString& key) const { return value(key).toBool(); }
    [[nodiscard]] QString text(const QString& key) const { return value(key).toString(); }
    /// None for "auto".
    [[nodiscard]] std::optional<double> numberUnlessAuto(const QString& key) const;
};

} // namespace gravwall
