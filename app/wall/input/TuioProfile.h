#pragma once

#include "app/wall/input/TuioMessage.h"

#include <QMap>

namespace gravwall {

/// Follows one profile of one tracker from frame to frame.
class TuioProfile {
public:
    using Places = QMap<int, TuioMessage::Place>;

    /// Returns why the message is of no use, or nothing.
    QString take(double now, const TuioMessage& message);
    /// The next frame's number may be any.
    void restart() { m_lastFrame.reset(); }
    /// After that long with no frame, its places are gone until a frame lists them as alive.
    void expire(double now, double timeoutSeconds);

    [[nodiscard]] Places places() const { return m_silent ? Places() : m_places; }

private:
    [[nodiscard]] bool isLate(std::optional<qint32> frame) const;
    QString endFrame(double now);

    Places m_places;
    bool m_silent = false;
    double m_lastHeard = 0;
    std::optional<qint32> m_lastFrame;

    // Of the frame that is arriving.
    std::optional<qint32> m_frame;
    std::optional<QSet<int>> m_alive;
    Places m_moves;
};

} // namespace gravwall
