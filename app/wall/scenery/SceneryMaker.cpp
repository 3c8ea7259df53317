#include "app/wall/scenery/SceneryMaker.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Files.h"
#include "app/wall/scenery/Cutout.h"
#include "app/wall/scenery/Lettering.h"
#include "app/wall/scenery/PictureFile.h"
#include "app/wall/scenery/PictureLibrary.h"
#include "app/wall/scenery/SolidCover.h"

#include <QFileInfo>

namespace gravwall {
namespace {

/// The least share of the wall that solids must leave free.
constexpr float kLeastRoom = 1e-4F;

QStringList pathsInTurn(const Placed& placed, int number) {
    const QString path = placed.path();
    if (!QFileInfo(path).isDir()) {
        return {path};
    }
    QStringList paths = picturesIn(path);
    if (paths.isEmpty()) {
        throw BadInput(path + ": the folder holds no PNG, JPEG, WebP or SVG");
    }
    std::rotate(paths.begin(), paths.begin() + number % paths.size(), paths.end());
    return paths;
}

/// `path` is empty for a text.
template <typename Content> Content cutOut(const QImage& image, const QString& path, const Placed& placed) try {
    if constexpr (std::is_same_v<Content, Picture>) {
        Picture picture = cutOutPicture(image, placed.keepsGround);
        picture.colours.resize(path.isEmpty() ? 0 : picture.colours.size());
        return picture;
    } else {
        return cutOutSolid(image);
    }
} catch (const BadInput& cause) {
    throw BadInput(path.isEmpty() ? "none of its letters can be seen" : path + ": " + cause.message());
}

QSizeF sizeOf(const Picture& picture) {
    return QSize(picture.inks.size.x, picture.inks.size.y);
}

QSizeF sizeOf(const QImage& shape) {
    return shape.size();
}

glm::mat3x2 placementOf(const Picture& picture, const QRectF& box, const TurnedWorld& world) {
    const QSizeF pixels = sizeOf(picture);
    const QTransform map =
        QTransform(box.width() / pixels.width(), 0, 0, box.height() / pixels.height(), box.x(), box.y()) *
        world.fromVisitor;
    return glm::dmat3x2(map.m11(), map.m12(), map.m21(), map.m22(), map.dx(), map.dy());
}

/// By home, a photograph is paint, and so is any picture that leaves no field beside it.
HomeTable::Colouring colouringOf(const SceneryOrder& order, const Picture* picture, const QRectF& box) {
    constexpr double kNearlyAll = 0.9;
    if (picture == nullptr || picture->colours.empty() || !order.ownColours) {
        return HomeTable::Colouring::None;
    }
    const double span = std::max(box.width() / order.worldSize.x, box.height() / order.worldSize.y);
    const bool isWholeField = span > kNearlyAll && order.share >= kNearlyAll;
    const bool isPainting = !picture->isLogo || order.picture.keepsGround || isWholeField;
    return order.byHome && isPainting ? HomeTable::Colouring::Paint : HomeTable::Colouring::Tint;
}

} // namespace

void requireContent(const Placed& placed, bool asObstacle) {
    requireContent(asObstacle ? QStringList{placed.path()} : pathsInTurn(placed, 0), asObstacle ? PictureUse::Obstacle
                                                                                     : placed.keepsGround
                                                                                         ? PictureUse::WholePicture
                                                                                         : PictureUse::Picture);
}

const Scenery& MadeScenery::required() const {
    if (!faults().isEmpty()) {
        throw BadInput(faults().join('\n'));
    }
    return scenery;
}

template <typename Content>
void SceneryMaker::fill(Slot<Content>& slot, const Placed& placed, const std::function<QStringList()>& paths,
                        PlacedOutcome& outcome) {
    outcome = {};
    const auto take = [&](const QString& path) {
        QString source = path.isEmpty() ? "text " + placed.text
                                        : (placed.keepsGround ? "whole " : "file ") + path + " " + stampOf(path);
        if (source != slot.source && !slot.faults.contains(source)) {
            try {
                const PictureFile file = path.isEmpty() ? PictureFile{lettering(placed.text)} : PictureFile::read(path);
                slot.content = std::make_shared<Content>(cutOut<Content>(file.image, path, placed));
                slot.source = source;
                slot.path = path;
                slot.remark = file.remark;
            } catch (const NotDecoded&) {
                throw; // The file may be sound, so it is tried again at the next look.
            } catch (const BadInput& fault) {
                slot.faults.insert(source, fault.message());
            }
        }
        return source;
    };
    QMap<QString, QString> faults;
    try {
        for (const QString& path : !placed.file.isEmpty() ? paths() : QStringList(placed.text.isEmpty() ? 0 : 1)) {
            const QString source = take(path);
            if (source == slot.source) {
                break;
            }
            faults.insert(source, slot.faults[source]);
        }
    } catch (const BadInput& fault) {
        faults.insert({}, fault.message());
    }
    slot = placed.isSet() ? slot : Slot<Content>();
    slot.faults = faults;
    for (const QString& fault : faults) {
        outcome.faults.append(placed.key + ": " + fault);
    }
    if (!slot.remark.isEmpty()) {
        outcome.remarks.append(placed.key + ": " + slot.remark);
    }
    outcome.path = slot.path;
    outcome.content = slot.content ? sizeOf(*slot.content) : QSizeF();
}

const MadeScenery& SceneryMaker::make(const SceneryOrder& order) {
    fill(
        m_picture, order.picture, [&] { return pathsInTurn(order.picture, order.pictureNumber); }, m_made.picture);
    fill(
        m_shape, order.obstacle, [&] { return QStringList{order.obstacle.path()}; }, m_made.obstacle);
    fitSolid(order);
    if (m_leavesNoRoom) {
        m_made.obstacle.faults.append((order.obstacle.isSet() ? order.obstacle.key : keys::kDrawing.key) +
                                      ": the solids would leave no room for the particles");
    }
    const Solid* solid = m_made.scenery.solid.get();
    if (m_shape.content && solid != nullptr && std::ranges::min(solid->clearances().values) >= 0) {
        m_made.obstacle.remarks.append(order.obstacle.key + ": none of it is thick enough to be solid at this size");
    }
    fitHomes(order);
    return m_made;
}

void SceneryMaker::fitSolid(const SceneryOrder& order) {
    const QImage shape = m_shape.content ? *m_shape.content : QImage();
    const QRectF box = shape.isNull() ? QRectF() : order.obstacle.box(shape.size(), order.worldSize);
    const SolidPlan plan(m_shape.content, box, order.inside, order.drawing, order.worldSize, order.quarterTurns);
    if (std::exchange(m_solidPlan, plan) == plan) {
        return;
    }
    std::shared_ptr<const Solid> solid;
    if (!shape.isNull() || !order.drawing.isEmpty()) {
        solid = std::make_shared<Solid>(solidCover(order, shape), TurnedWorld(order).size);
    }
    m_leavesNoRoom = solid && solid->room() < kLeastRoom;
    if (!m_leavesNoRoom) {
        m_made.scenery.solid = solid;
    }
}

void SceneryMaker::fitHomes(const SceneryOrder& order) {
    Scenery& scenery = m_made.scenery;
    const Picture* picture = m_picture.content.get();
    const QRectF box = picture != nullptr ? order.picture.box(sizeOf(*picture), order.worldSize) : QRectF();
    const bool wanted = picture != nullptr || scenery.solid;
    const HomePlan plan = wanted ? HomePlan(scenery.solid, m_picture.content, box, order.share, order.worldSize,
                                            order.quarterTurns, order.seed)
                                 : HomePlan();
    const HomeTable::Colouring colouring = colouringOf(order, picture, box);
    const std::tuple light(colouring, order.nebula, order.sky, order.skyForm);
    if (plan == m_homePlan && light == m_lightPlan) {
        return;
    }
    const bool isPaint = colouring == HomeTable::Colouring::Paint;
    if (!isPaint || m_picture.content != std::get<1>(m_homePlan)) {
        scenery.tones = nullptr;
    }
    if (isPaint && !scenery.tones) {
        scenery.tones = std::make_shared<OwnTones>(picture->colours);
    }
    m_made.moves += plan != m_homePlan ? 1 : 0;
    m_homePlan = plan;
    m_lightPlan = light;
    scenery.homes = nullptr;
    if (!wanted) {
        return;
    }

    const TurnedWorld world(order);
    if (const SkyPlan sky{skySizeFor(world.size), order.seed, order.sky, order.skyForm, order.quarterTurns};
        std::exchange(m_skyPlan, sky) != sky) {
        m_sky = skyTable(sky);
    }
    scenery.homes = std::make_shared<HomeTable>(
        HomeTable::planned({.worldSize = world.size,
                            .solid = scenery.solid.get(),
                            .picture = picture,
                            .placement = picture != nullptr ? placementOf(*picture, box, world) : glm::mat3x2(),
                            .share = order.share,
                            .colouring = colouring,
                            .nebula = order.nebula,
                            .seed = order.seed},
                           m_sky));
}

} // namespace gravwall
