#include "app/core/settings/Choices.h"

namespace gravwall {

Values withDiffApplied(Values values, const Values& from, const Values& to) {
    for (const QString& key : from.keys() + to.keys()) {
        if (!to.contains(key)) {
            values.remove(key);
        } else if (to[key] != from.value(key)) {
            values.insert(key, to[key]);
        }
    }
    return values;
}

Values Choices::inForce() const {
    Values values = inherited;
    values.insert(own);
    values.insert(presetValues);
    return values;
}

Choices Choices::withDiffApplied(const Choices& from, const Choices& to) const {
    Choices result{.own = gravwall::withDiffApplied(own, from.own, to.own),
                   .preset = preset,
                   .inherited = gravwall::withDiffApplied(inherited, from.inherited, to.inherited)};
    result.inherited.removeIf([&](const auto& value) { return result.own.contains(value.key()); });
    // The values of two presets are never mixed.
    if (from.preset != to.preset) {
        result.preset = to.preset;
        result.presetValues = to.presetValues;
    } else if (preset == to.preset) {
        result.presetValues = gravwall::withDiffApplied(presetValues, from.presetValues, to.presetValues);
    } else {
        result.presetValues = presetValues;
        result.presetValues.removeIf(
            [&](const auto& value) { return from.own.value(value.key()) != to.own.value(value.key()); });
    }
    return result;
}

} // namespace gravwall
