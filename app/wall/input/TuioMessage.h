#pragma once

#include "app/wall/input/Osc.h"

#include <QPointF>
#include <QSet>

#include <optional>

namespace gravwall {

/// What one message of TUIO 1.1 or 2.0 says, in terms that the two share.
struct TuioMessage {
    static constexpr qsizetype kMostIds = 128;

    /// Where several describe one thing, the earliest here gives its position.
    enum class Shape { Cursor, Object, Blob };

    struct Place {
        QPointF position; ///< In fractions of the tracked surface.
        Shape shape = Shape::Cursor;
        bool hovers = false;
    };

    /// Each profile has frames and an alive list of its own. All of TUIO 2.0 is one.
    QByteArray profile{};
    std::optional<QString> source{};
    /// The number of the frame that this message begins or ends. A repeat of the present state has none.
    std::optional<qint32> frame{};
    bool beginsFrame = false;
    bool endsFrame = false;
    std::optional<QSet<int>> alive{};
    std::optional<std::pair<int, Place>> move{};
    /// Why it is of no use, or empty.
    QString refusal{};

    static TuioMessage from(const OscMessage& message);
};

} // namespace gravwall
