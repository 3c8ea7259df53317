#pragma once

#include "app/settings/Setting.h"

#include <QCoreApplication>

#include <vector>

namespace gravwall {

/// Every setting there is. The files, --set, the settings screen and the reference page all come from here.
class SettingsTable {
    Q_DECLARE_TR_FUNCTIONS(SettingsTable)

public:
    static const std::vector<Setting>& rows();
    /// In any letter case; null if there is none.
    static const Setting* find(const QString& key);
    static QString nearestKey(const QString& key);
    /// Throws BadInput with the nearest key.
    static const Setting& require(const QString& key);

    /// In the order of gravwall::EdgeMode, of gravwall::Side, and of QDate::dayOfWeek.
    static QStringList edgeModes() { return {"sticky", "bounce", "wrap", "open", "respawn"}; }
    static QStringList sides() { return {"left", "right", "top", "bottom"}; }
    static QStringList weekdays() {
        return {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};
    }

private:
    static std::vector<Setting> physicsRows();
    static std::vector<Setting> lookRows();
    static std::vector<Setting> idleRows();
    static std::vector<Setting> hardwareRows();
    static std::vector<Setting> hoursRows();
};

} // namespace gravwall
