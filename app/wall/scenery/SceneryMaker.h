#pragma once

#include "app/wall/scenery/SceneryOrder.h"
#include "engine/model/Scenery.h"

#include <QImage>

#include <functional>

namespace gravwall {

/// What became of a picture or an obstacle.
struct PlacedOutcome {
    QSizeF content;     ///< The shape of what is shown; empty if nothing is.
    QString path;       ///< The path of the file that is shown; empty for a text.
    QStringList faults; ///< What has one stays as it was.
    QStringList remarks;

    bool operator==(const PlacedOutcome&) const = default;
};

struct MadeScenery {
    Scenery scenery;
    PlacedOutcome picture;
    PlacedOutcome obstacle;
    int moves = 0; ///< How often homes have moved, and not only changed their light.

    /// Throws BadInput with every fault.
    [[nodiscard]] const Scenery& required() const;
    [[nodiscard]] QStringList faults() const { return picture.faults + obstacle.faults; }
    [[nodiscard]] QStringList remarks() const { return picture.remarks + obstacle.remarks; }
};

/// Throws BadInput, which names the file, unless it has something to show; or, for a folder, unless one of its pictures
/// has. It reads them, which may take seconds.
void requireContent(const Placed& placed, bool asObstacle);

/// Reads the files and makes the scenery, which may take seconds. It keeps all that it need not make again, so an
/// order that it has had before costs only a look at the files. Text and SVG need a QGuiApplication.
class SceneryMaker {
public:
    const MadeScenery& make(const SceneryOrder& order);

private:
    /// A file or a text, cut out. It stays when its successor has a fault.
    template <typename Content> struct Slot {
        std::shared_ptr<const Content> content;
        QString source; ///< What that was made from, with the file's stamp.
        QString path;
        QString remark;
        QMap<QString, QString> faults; ///< By source, so that a bad file is not read again until it changes.
    };
    using SolidPlan = std::tuple<std::shared_ptr<const QImage>, QRectF, bool, QStringList, glm::vec2, int>;
    using HomePlan = std::tuple<std::shared_ptr<const Solid>, std::shared_ptr<const Picture>, QRectF, float, glm::vec2,
                                int, std::uint32_t>;

    /// Takes the first of the paths that is good, or the text.
    template <typename Content>
    static void fill(Slot<Content>& slot, const Placed& placed, const std::function<QStringList()>& paths,
                     PlacedOutcome& outcome);
    void fitSolid(const SceneryOrder& order);
    void fitHomes(const SceneryOrder& order);

    MadeScenery m_made;
    Slot<Picture> m_picture;
    Slot<QImage> m_shape;
    SolidPlan m_solidPlan;
    bool m_leavesNoRoom = false;
    HomePlan m_homePlan;
    std::tuple<HomeTable::Colouring, float, std::uint32_t, SkyForm> m_lightPlan;
    SkyTable m_sky;
    SkyPlan m_skyPlan;
};

} // namespace gravwall
