#pragma once

#include "app/core/base/Clock.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Files.h"
#include "app/core/settings/OperatorFile.h"

#include <QTemporaryDir>

namespace gravwall::testing {

/// The message of the Failure that `action` throws, or empty.
template <typename Action> std::string failureOf(Action action) {
    try {
        action();
    } catch (const Failure& failure) {
        return failure.what();
    }
    return {};
}

/// A fresh folder, for an operator's file and a state folder.
class Scratch {
public:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] QString state() const { return path("state"); }
    [[nodiscard]] SettingsSources sources() const { return {path("settings.toml"), false, state(), {}}; }
    void write(const QString& name, const QByteArray& bytes) const { writeDurably(path(name), bytes); }
    [[nodiscard]] QByteArray read(const QString& name) const { return readFile(path(name), 1 << 20); }

private:
    QTemporaryDir m_folder;
};

/// Time that passes only when told to, on a machine that has been up for 400 days.
struct FakeTime {
    double seconds = 400 * 86400.0;
    QDateTime local{QDate(2027, 3, 1), QTime(12, 0)}; // A Monday.

    [[nodiscard]] Clock clock() {
        return {[this] { return seconds; }, [this] { return local; }};
    }

    void pass(double amount) {
        seconds += amount;
        local = local.addMSecs(static_cast<qint64>(1000 * amount));
    }
};

} // namespace gravwall::testing
