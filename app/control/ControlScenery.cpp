// The verbs of Control for the picture, the obstacle and the drawing.
#include "app/base/Errors.h"
#include "app/control/Control.h"
#include "app/control/Rights.h"
#include "app/settings/keys/IdleKeys.h"

#include <cmath>

namespace gravwall {

void Control::show(Role role, const keys::PlacedKeys& placed, const QString& file, const QString& text) {
    Values values{{placed.file.key, file}, {placed.text.key, text}};
    Settings own = settings().lasting();
    own.saved = {.own = own.saved.own};
    const bool isFirst = own[placed.file].isEmpty() && own[placed.text].isEmpty();
    if (placed.file.page == Page::Picture && isFirst && !(file + text).trimmed().isEmpty() &&
        own.origin(keys::kRefill) == Settings::Origin::Default) {
        values.insert(keys::kRefill.key, true);
    }
    set(role, values);
}

void Control::place(Role role, const keys::PlacedKeys& placed, QPointF centre, std::optional<double> size,
                    Gesture gesture) {
    require(role, Role::Network);
    Values values;
    for (const auto& [key, value] :
         {std::pair(&placed.x, std::optional(centre.x())), {&placed.y, centre.y()}, {&placed.size, size}}) {
        if (value) {
            values.insert(key->key,
                          key->validated(std::clamp(std::round(1e4 * *value) / 1e4, key->range.low, key->range.high)));
        }
    }
    change(role, values, gesture, tr("the move on the glass"));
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
