#pragma once

#include "app/control/Access.h"
#include "app/control/SliceEditor.h"
#include "app/ui/Attempt.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// The canvas and its slices, for the scene and for the Slices page. See SlicedCanvas for what each means. The verbs
/// return what went wrong, or nothing.
class CanvasModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.canvas.")
    /// The size of a pixel in the window's coordinates.
    Q_PROPERTY(qreal pixel MEMBER m_pixel NOTIFY changed)
    /// The most pixels that a side of a texture may have.
    Q_PROPERTY(int longestTexture READ longestTexture NOTIFY changed)
    /// In the window's coordinates. Qt tells no item of the new size when the window is made anew for a span.
    Q_PROPERTY(QSizeF window READ window NOTIFY changed)
    Q_PROPERTY(QSizeF size READ size NOTIFY changed)
    Q_PROPERTY(QRectF place READ place NOTIFY changed)
    Q_PROPERTY(QRectF seat READ seat NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// For each slice, what it copies and where to, in pixels.
    Q_PROPERTY(QList<QRectF> sources READ sources NOTIFY changed)
    Q_PROPERTY(QList<QRectF> targets READ targets NOTIFY changed)
    Q_PROPERTY(QVariantMap about READ about NOTIFY aboutChanged)
    Q_PROPERTY(int patternSeconds READ patternSeconds NOTIFY patternChanged)

public:
    CanvasModel(SliceEditor& editor, const SettingsStore& store, const Access& access)
        : m_editor(editor), m_access(access) {
        connect(&editor, &SliceEditor::canvasChanged, this, &CanvasModel::changed);
        connect(&editor, &SliceEditor::canvasChanged, this, &CanvasModel::aboutChanged);
        connect(&store, &SettingsStore::changed, this, &CanvasModel::aboutChanged);
        connect(&editor, &SliceEditor::patternChanged, this, &CanvasModel::patternChanged);
    }

    Q_INVOKABLE QString follow(const QString& recipe, const QVariantMap& numbers) {
        return attempt([&] { m_editor.follow(m_access.role(), recipe, numbers); });
    }
    Q_INVOKABLE QString showPattern(bool shown) {
        return attempt([&] { m_editor.showPattern(m_access.role(), shown); });
    }

    /// Call before the first canvas is set.
    void setLongestTexture(int pixels) { m_longestTexture = pixels; }
    void setCanvas(const SlicedCanvas& canvas, qreal devicePixelRatio) {
        m_pixel = 1 / devicePixelRatio;
        m_editor.setCanvas(canvas);
    }

    [[nodiscard]] const SlicedCanvas& canvas() const { return m_editor.canvas(); }
    [[nodiscard]] int longestTexture() const { return m_longestTexture; }
    [[nodiscard]] QSizeF window() const { return QSizeF(canvas().window()) * m_pixel; }
    [[nodiscard]] QSizeF size() const { return canvas().size(); }
    [[nodiscard]] QRectF place() const { return canvas().place(); }
    [[nodiscard]] QRectF seat() const { return canvas().seat(); }
    [[nodiscard]] int count() const { return static_cast<int>(canvas().slices().size()); }
    [[nodiscard]] QList<QRectF> sources() const { return ofEachSlice(&Slice::from); }
    [[nodiscard]] QList<QRectF> targets() const { return ofEachSlice(&Slice::target); }
    [[nodiscard]] QVariantMap about() const { return m_editor.about().toVariantMap(); }
    [[nodiscard]] int patternSeconds() const { return m_editor.patternSeconds(); }

signals:
    void changed();
    void aboutChanged();
    void patternChanged();

private:
    template <typename Part> [[nodiscard]] QList<QRectF> ofEachSlice(Part part) const {
        QList<QRectF> all;
        std::ranges::transform(canvas().slices(), std::back_inserter(all), part);
        return all;
    }

    SliceEditor& m_editor;
    const Access& m_access;
    qreal m_pixel = 1;
    int m_longestTexture = kLongestCanvasSide;
};

} // namespace gravwall
