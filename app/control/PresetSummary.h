#pragma once

#include "app/core/settings/Edit.h"

// What the panel and the phone's page say about a preset. A choice with no name stands for the operator's own settings.
namespace gravwall {

enum class PresetSource { None, Chosen, Schedule, Staff };

/// Who has brought the preset that is in force. Staff may also have chosen that there is none.
PresetSource sourceOfPreset(const Settings& settings);

/// The labels of the settings that the choice would change, in one line.
QString changesOf(const edits::ChoosePreset& choice, const Settings& now);

/// The settings that the choice's preview shows. They leave out what passes by itself, such as a fader's values.
Settings previewedWith(const edits::ChoosePreset& choice, const Settings& now);

/// Like "Sticks at the sides and bottom; bounces at the top".
QString edgesInWords(const Settings& settings);

} // namespace gravwall
