#include "app/control/SliceEditor.h"

#include "app/control/Rights.h"
#include "app/core/base/Wording.h"
#include "app/core/settings/Labels.h"
#include "app/core/settings/keys/DisplayKeys.h"

#include <QJsonArray>

#include <cmath>

namespace gravwall {
namespace {

/// However fast it is asked for, the pattern cannot flash the wall.
constexpr double kSecondsBetweenPatternSwitches = 1;

QList<int> numbersOf(const SliceRecipe& recipe, QVariantMap given) {
    QList<int> numbers;
    for (const Setting& field : recipe.fields) {
        numbers.append(field.validated(given.contains(field.key) ? given.take(field.key) : field.fallback).toInt());
    }
    if (!given.isEmpty()) {
        throw BadInput(QString(R"(the recipe "%1" has no number "%2")").arg(recipe.name, printable(given.firstKey())));
    }
    return numbers;
}

QJsonObject aboutRecipe(const SliceRecipe& recipe, const std::optional<QList<int>>& inForce) {
    QJsonArray fields;
    for (const Setting& field : recipe.fields) {
        fields.append(QJsonObject{{"name", field.key},
                                  {"label", translated(field.label)},
                                  {"allowed", field.allowed()},
                                  {"value", inForce ? inForce->at(fields.size()) : field.fallback.toInt()}});
    }
    return {{"name", recipe.name},
            {"title", translated(recipe.title)},
            {"help", translated(recipe.help)},
            {"in_force", inForce.has_value()},
            {"fields", fields}};
}

} // namespace

void SliceEditor::tick() {
    const double now = m_clock.seconds();
    const auto seconds = static_cast<int>(std::ceil(std::max(m_patternEnds - now, 0.0)));
    if ((seconds > 0) != (m_patternSeconds > 0)) {
        if (now < m_nextSwitch) {
            return;
        }
        m_nextSwitch = now + kSecondsBetweenPatternSwitches;
    }
    if (std::exchange(m_patternSeconds, seconds) != seconds) {
        emit patternChanged();
    }
}

void SliceEditor::setCanvas(const SlicedCanvas& canvas) {
    m_canvas = canvas;
    emit canvasChanged();
}

void SliceEditor::follow(Role role, const QString& recipe, const QVariantMap& numbers) {
    require(role, Verb::ChangeSettings);
    const SliceRecipe& chosen = SliceRecipe::named(recipe);
    const auto [slices, spans] = chosen.make(numbersOf(chosen, numbers), m_outputs());
    Values values{{keys::kSlices.key, Domain<Slices>::written(slices)}};
    if (!m_editor.settings()[keys::kArea].isEmpty()) {
        values.insert(keys::kArea.key, keys::kArea.fallback);
    }
    if (spans) {
        values.insert(keys::kScreen.key, "span");
    }
    m_editor.set(role, values);
}

void SliceEditor::showPattern(Role role, bool shown) {
    require(role, Verb::ChangeSettings);
    m_patternEnds = shown ? m_clock.seconds() + kPatternSeconds : 0;
    tick();
}

QJsonObject SliceEditor::about() const {
    const WallOutputs outputs = m_outputs();
    const Slices wanted = slicesWanted(m_editor.settings());
    QJsonArray recipes;
    for (const SliceRecipe& recipe : SliceRecipe::all()) {
        recipes.append(aboutRecipe(recipe, recipe.numbersFor(wanted, outputs)));
    }
    const auto sides = [](QSize size) { return QJsonArray{size.width(), size.height()}; };
    const qsizetype count = m_canvas.slices().size();
    const QString summary = count == 1
                                ? tr("The wall has %1 pixels, in one piece.")
                                : tr("The wall has %1 pixels, in %2 slices.").replace("%2", QString::number(count));
    return {{"summary", summary.arg(sizeText(m_canvas.size()))},
            {"fault", withLabels(m_canvas.fault())},
            {"canvas", sides(m_canvas.size())},
            {"window", sides(m_canvas.window())},
            {"slices", QJsonValue::fromVariant(Domain<Slices>::written(m_canvas.slices()))},
            {"recipes", recipes},
            {"pattern_seconds", m_patternSeconds}};
}

} // namespace gravwall
