#pragma once

#include "app/control/SettingsEditor.h"
#include "app/wall/display/SliceRecipes.h"
#include "app/wall/display/SlicedCanvas.h"

#include <QJsonObject>

namespace gravwall {

/// The verbs for setting up a large wall: slices from a recipe, and the test pattern. Each throws BadInput with a
/// message for the operator.
class SliceEditor : public QObject {
    Q_OBJECT

public:
    /// How long the test pattern stays unless it is asked for again.
    static constexpr int kPatternSeconds = 600;

    SliceEditor(SettingsEditor& editor, Clock clock, std::function<WallOutputs()> outputs)
        : m_editor(editor), m_clock(std::move(clock)), m_outputs(std::move(outputs)) {}

    /// Call several times a second.
    void tick();
    void setCanvas(const SlicedCanvas& canvas);

    /// `numbers` has a number, or the text of one, for each field of the recipe. One that is left out has its default.
    void follow(Role role, const QString& recipe, const QVariantMap& numbers);
    void showPattern(Role role, bool shown);

    [[nodiscard]] const SlicedCanvas& canvas() const { return m_canvas; }
    /// 0 while the pattern is not on show.
    [[nodiscard]] int patternSeconds() const { return m_patternSeconds; }
    /// All that a door shows of the canvas and the recipes. app/remote/web/openapi.yaml gives its form.
    [[nodiscard]] QJsonObject about() const;

signals:
    void canvasChanged();
    void patternChanged();

private:
    SettingsEditor& m_editor;
    Clock m_clock;
    std::function<WallOutputs()> m_outputs;
    SlicedCanvas m_canvas;
    double m_patternEnds = 0;
    double m_nextSwitch = 0;
    int m_patternSeconds = 0;
};

} // namespace gravwall
