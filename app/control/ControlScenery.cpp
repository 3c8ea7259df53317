// The verbs of Control for the picture, the obstacle and the drawing.
#include "app/base/Errors.h"
#include "app/control/Control.h"

#include <cmath>

namespace gravwall {

void Control::show(Role role, const keys::PlacedKeys& placed, const QString& file, const QString& text) {
    const Values valid = checked(role, {{placed.file.key, file}, {placed.text.key, text}});
    takeStep(
        role,
        edits::ShowSubject{&placed, placed.file.validated(file).toString(), placed.text.validated(text).toString()},
        {nameOfChange(valid)});
}

void Control::place(Role role, const keys::PlacedKeys& placed, QPointF centre, std::optional<double> size,
                    Gesture gesture) {
    Values values;
    for (const auto& [key, value] :
         {std::pair(&placed.x, std::optional(centre.x())), {&placed.y, centre.y()}, {&placed.size, size}}) {
        if (value) {
            values.insert(key->key, std::clamp(std::round(1e4 * *value) / 1e4, key->range.low, key->range.high));
        }
    }
    takeStep(role, edits::Adjust{checked(role, values)}, {tr("the move on the glass")}, gesture);
}

void Control::draw(Role role, const Stroke& stroke) {
    const QStringList drawing = settings()[keys::kDrawing] + stroke.entries();
    if (drawing.size() > keys::kMostStrokes) {
        throw BadInput(tr("The drawing is full. Undo a line, or clear it."));
    }
    set(role, {{keys::kDrawing.key, drawing}});
}

void Control::requireUnused(const QString& picture) const {
    const auto check = [&](const Values& values, const QString& user) {
        for (const Setting& row : SettingsTable::rows()) {
            if (row.namesPicture && QFileInfo(values.value(row.key).toString()).fileName() == picture) {
                throw BadInput(
                    tr("%1 cannot be deleted while %2 uses it.").arg(picture, user.isEmpty() ? row.key : user));
            }
        }
    };
    for (const Values* layer :
         {&settings().operatorFile, &settings().saved.own, &settings().saved.presetValues, &settings().commandLine}) {
        check(*layer, {});
    }
    for (const Preset& preset : m_presets.all()) {
        check(preset.values, tr("the preset %1").arg(preset.name));
    }
}

} // namespace gravwall
