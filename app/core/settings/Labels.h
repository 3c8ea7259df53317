#pragma once

#include "app/core/settings/Setting.h"

// Files, commands and scripts know a setting by its key. The glass and the phone know it by its label.
namespace gravwall {

/// The label, with what tells it from others of the same name, like "Bounciness (left edge)".
QString fullLabelOf(const Setting& setting);

/// The message with each key replaced by its label.
QString withLabels(const QString& message);

/// The failure's message for a screen. It does not repeat a value that was refused, since the field shows that.
QString screenMessageOf(const Failure& failure);

/// A valid value as somebody would type it into a field.
QString typedTextOf(const QVariant& value);

/// The typed text of each entry of a list. A row of numbers is one entry.
QStringList typedEntriesOf(const QVariant& list);

/// A valid value as a screen shows it, like "On", "Bounce" or "1,048,576".
QString screenTextOf(const Setting& setting, const QVariant& value);

} // namespace gravwall
