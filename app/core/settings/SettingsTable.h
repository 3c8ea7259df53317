#pragma once

#include "app/core/settings/Setting.h"

#include <functional>
#include <vector>

namespace gravwall {

/// Every setting that is declared in keys/. The files, --set, the settings screen and the reference page all come from
/// here.
class SettingsTable {
public:
    using Rows = std::vector<std::reference_wrapper<const Setting>>;

    /// Page by page, and within a page as they are declared.
    static const Rows& rows() { return table(); }
    /// Finds a key in any letter case. Returns null if there is none.
    static const Setting* find(const QString& key);
    static QString nearestKey(const QString& key);
    /// Throws BadInput with the nearest key.
    static const Setting& require(const QString& key);

private:
    template <typename Type> friend class Key;

    static Rows& table();
    static void add(const Setting& setting);
    static void remove(const Setting& setting);
};

} // namespace gravwall
