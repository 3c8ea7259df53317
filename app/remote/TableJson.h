#pragma once

#include "app/control/Control.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gravwall {

/// The settings table, page by page, with all that a screen needs to show it to that role.
QJsonObject tableOf(const Control& control, Role role);

/// The colours of the palette in force, from rest to full speed.
QJsonArray swatchOf(const Settings& settings);

} // namespace gravwall
