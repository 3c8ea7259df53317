#pragma once

#include "app/core/settings/OperatorFile.h"
#include "app/core/settings/keys/SceneryKeys.h"
#include "engine/model/Sky.h"

#include <QRectF>
#include <glm/vec2.hpp>

namespace gravwall {

inline const QString kBuiltInPictures = QStringLiteral(":/pictures");

/// A picture or an obstacle, as the settings ask for it.
struct Placed {
    QString key;  ///< The one that gives the file or the text, for messages.
    QString file; ///< Or else a text, or neither.
    QString text;
    QStringList folders; ///< Where a relative name is looked for, in order.
    QPointF centre;
    double size = 0;
    bool keepsGround = false;

    static Placed from(const keys::PlacedKeys& keys, const Settings& settings, const SettingsSources& sources);

    [[nodiscard]] bool isSet() const { return !file.isEmpty() || !text.isEmpty(); }
    /// The path of the file or folder. Throws BadInput with where it was looked for.
    [[nodiscard]] QString path() const;
    /// Where content of that shape lies, in short sides.
    [[nodiscard]] QRectF box(QSizeF content, glm::vec2 worldSize) const;

    bool operator==(const Placed&) const = default;
};

/// All that scenery is made from.
struct SceneryOrder {
    Placed picture;
    float share = 0;
    int pictureNumber = 0; ///< Counts round a folder.
    Placed obstacle;
    bool inside = false;
    QStringList drawing;
    glm::vec2 worldSize{1, 1}; ///< As the visitor sees it.
    int quarterTurns = 0;      ///< From there to the screen.
    std::uint32_t seed = 0;
    std::uint32_t sky = 0; ///< See SkyPlan::number.
    bool ownColours = true;
    bool byHome = false;
    float nebula = 0;
    SkyForm skyForm = SkyForm::Nebula;

    /// With the world and its turns still to be filled in.
    static SceneryOrder from(const Settings& settings, const SettingsSources& sources);

    [[nodiscard]] bool isEmpty() const { return !picture.isSet() && !obstacle.isSet() && drawing.isEmpty(); }

    bool operator==(const SceneryOrder&) const = default;
};

/// Where a relative name from that layer is looked for, in order.
QStringList foldersFor(Settings::Origin origin, const SettingsSources& sources);
/// The path as the disk spells it, where a name with an accent may be composed or, as a Mac writes it, decomposed.
/// A part that is there in neither form stays as it is.
QString spelledAsOnDisk(const QString& path);
/// The path of the file or folder. Throws BadInput with where it was looked for.
QString findPicture(const QString& file, const QStringList& folders);
/// The path of the built-in picture of that name, in any letter case; or empty.
QString builtInPicture(const QString& name);

/// Where the operator's pictures are kept.
QString picturesFolderOf(const SettingsSources& sources);

/// A remark for each of these settings that may not do what was meant.
Remarks sceneryRemarks(const Settings& settings);
/// A remark if a picture would not come back once touched. Only a live wall needs it.
Remarks refillRemarks(const Settings& settings);

} // namespace gravwall
