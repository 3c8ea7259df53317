#pragma once

#include "app/core/settings/Setting.h"

#include <QCoreApplication>

namespace gravwall {

/// Returns the untranslated title of a page of settings.
constexpr const char* sourceTitleOf(Page page) {
    switch (page) {
    case Page::Physics: return QT_TRANSLATE_NOOP("Panel", "Physics");
    case Page::Edges: return QT_TRANSLATE_NOOP("Panel", "Edges");
    case Page::Look: return QT_TRANSLATE_NOOP("Panel", "Look");
    case Page::Picture: return QT_TRANSLATE_NOOP("Panel", "Picture");
    case Page::Obstacle: return QT_TRANSLATE_NOOP("Panel", "Obstacle");
    case Page::Idle: return QT_TRANSLATE_NOOP("Panel", "Idle");
    case Page::Display: return QT_TRANSLATE_NOOP("Panel", "Display");
    case Page::Touch: return QT_TRANSLATE_NOOP("Panel", "Touch");
    case Page::Hours: return QT_TRANSLATE_NOOP("Panel", "Hours");
    case Page::Remote: return QT_TRANSLATE_NOOP("Panel", "Remote");
    }
    return "";
}

inline QString titleOf(Page page) {
    return QCoreApplication::translate("Panel", sourceTitleOf(page));
}

/// Returns the name by which Tuning::itemsOn and the web remote know a page.
inline QString nameOf(Page page) {
    return QString(sourceTitleOf(page)).toLower();
}

} // namespace gravwall
