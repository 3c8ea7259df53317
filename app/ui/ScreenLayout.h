// What the end-to-end tests read of the screen, to know where to put a finger and to find text that is cut off.
#pragma once

#include <QJsonObject>
#include <QQuickView>

namespace gravwall {

/// A view that counts the fingers that have lifted from it, which tells a test that its tap has been handled.
class LiftCountingView : public QQuickView {
public:
    [[nodiscard]] qint64 lifts() const { return m_lifts; }
    /// The item that holds the whole wall.
    [[nodiscard]] QQuickItem* canvas() const;

protected:
    bool event(QEvent* event) override;

private:
    qint64 m_lifts = 0;
};

/// Returns the count of lifts, and the named items, texts and touch targets that are on show. Their places are those
/// of the next frame, in fractions of the window; or of the canvas, if that has several slices.
QJsonObject layoutOf(const LiftCountingView& view);

} // namespace gravwall
