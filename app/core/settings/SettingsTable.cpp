#include "app/core/settings/SettingsTable.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"

// So that every setting is in the table, also in a program that reads only some.
#include "app/core/settings/keys/DisplayKeys.h"
#include "app/core/settings/keys/EdgeKeys.h"
#include "app/core/settings/keys/GestureKeys.h"
#include "app/core/settings/keys/HoursKeys.h"
#include "app/core/settings/keys/IdleKeys.h"
#include "app/core/settings/keys/LookKeys.h"
#include "app/core/settings/keys/PhysicsKeys.h"
#include "app/core/settings/keys/RemoteKeys.h"
#include "app/core/settings/keys/SceneryKeys.h"
#include "app/core/settings/keys/TouchKeys.h"

namespace gravwall {

SettingsTable::Rows& SettingsTable::table() {
    static Rows rows;
    return rows;
}

void SettingsTable::add(const Setting& setting) {
    if (find(setting.key) != nullptr) {
        qFatal("the setting %s is declared twice", qPrintable(setting.key));
    }
    table().emplace(std::ranges::upper_bound(table(), setting.page, {}, &Setting::page), setting);
}

void SettingsTable::remove(const Setting& setting) {
    std::erase_if(table(), [&](const Setting& row) { return &row == &setting; });
}

const Setting* SettingsTable::find(const QString& key) {
    const auto row = std::find_if(rows().begin(), rows().end(),
                                  [&](const Setting& each) { return each.key.compare(key, Qt::CaseInsensitive) == 0; });
    return row == rows().end() ? nullptr : &row->get();
}

QString SettingsTable::nearestKey(const QString& key) {
    QStringList keys;
    for (const Setting& row : rows()) {
        keys.append(row.key);
    }
    return nearest(key, keys);
}

const Setting& SettingsTable::require(const QString& key) {
    if (const Setting* setting = find(key)) {
        return *setting;
    }

    throw BadInput(QString(R"(there is no setting "%1"; did you mean "%2"?)").arg(printable(key), nearestKey(key)));
}

} // namespace gravwall
