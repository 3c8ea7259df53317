#include "app/core/settings/Subjects.h"

namespace gravwall {

bool showsText(const keys::PlacedKeys& placed, const Settings& settings) {
    if (settings[placed.text].isEmpty() || settings[placed.file].isEmpty()) {
        return !settings[placed.text].isEmpty();
    }
    using Origin = Settings::Origin;
    const Origin ofText = settings.origin(placed.text);
    const Origin ofFile = settings.origin(placed.file);
    // What a preset or --set brings lies over the operator's choice between their own two.
    const bool isChosen = settings[placed.shows] != kAuto &&
                          std::max(ofText, ofFile) <= std::max(settings.origin(placed.shows), Origin::Saved);
    return isChosen ? settings[placed.shows] == "text" : ofText > ofFile;
}

bool namesSubject(const Values& presetValues, Page page) {
    return std::ranges::any_of(SettingsTable::rows(), [&](const Setting& row) {
        return row.page == page && row.inPresets == InPresets::Subject && presetValues.contains(row.key);
    });
}

} // namespace gravwall
