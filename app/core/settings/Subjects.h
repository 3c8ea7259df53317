#pragma once

#include "app/core/settings/Settings.h"
#include "app/core/settings/keys/SceneryKeys.h"

// The subject of the Picture or the Obstacle page is its file or its text.
namespace gravwall {

/// Whether the text is on show, and not the file.
bool showsText(const keys::PlacedKeys& placed, const Settings& settings);

/// Whether a preset's values include that page's file or text.
bool namesSubject(const Values& presetValues, Page page);

} // namespace gravwall
