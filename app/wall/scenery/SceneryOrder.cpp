#include "app/wall/scenery/SceneryOrder.h"

#include "app/core/base/Errors.h"
#include "app/core/settings/Parameters.h"
#include "app/core/settings/Subjects.h"
#include "app/core/settings/keys/IdleKeys.h"
#include "app/core/settings/keys/PhysicsKeys.h"

#include <QDir>

namespace gravwall {
namespace {

/// What is placed right on an edge still has this size, in short sides, and moves in.
constexpr double kSmallestToFit = 0.05;

} // namespace

QStringList foldersFor(Settings::Origin origin, const SettingsSources& sources) {
    const QString besideOperatorFile = QFileInfo(sources.operatorFile).absolutePath();
    const QString beside = origin == Settings::Origin::CommandLine ? QDir::currentPath()
                           : origin == Settings::Origin::Preset    ? sources.stateFolder + "/presets"
                           : origin == Settings::Origin::Saved || origin == Settings::Origin::Inherited
                               ? sources.stateFolder
                               : besideOperatorFile;
    // A preset may have been saved while the operator's file gave the name.
    QStringList folders{beside, picturesFolderOf(sources), besideOperatorFile};
    folders.removeDuplicates();
    return folders;
}

QString builtInPicture(const QString& name) {
    for (const QFileInfo& entry : QDir(kBuiltInPictures).entryInfoList()) {
        if (entry.baseName().compare(name, Qt::CaseInsensitive) == 0) {
            return entry.filePath();
        }
    }
    return {};
}

QString picturesFolderOf(const SettingsSources& sources) {
    return sources.stateFolder + "/pictures";
}

Placed Placed::from(const keys::PlacedKeys& keys, const Settings& settings, const SettingsSources& sources) {
    const bool isText = showsText(keys, settings);
    return {.key = isText ? keys.text.key : keys.file.key,
            .file = isText ? QString() : settings[keys.file],
            .text = isText ? settings[keys.text] : QString(),
            .folders = foldersFor(settings.origin(keys.file), sources),
            .centre = {settings[keys.x], settings[keys.y]},
            .size = settings[keys.size],
            .keepsGround = keys.file.page == Page::Picture && !settings[keys::kPictureCutOut]};
}

QString spelledAsOnDisk(const QString& path) {
    const auto decomposed = [](const QString& text) { return text.normalized(QString::NormalizationForm_D); };
    if (QFileInfo::exists(path)) {
        return path;
    }
    QString found;
    for (const QString& part : QDir::fromNativeSeparators(path).split('/')) {
        const QString wanted = decomposed(part);
        QString name = part;
        const bool hasForms = wanted != part.normalized(QString::NormalizationForm_C);
        if (hasForms && !QFileInfo::exists(found + part)) {
            const QStringList names = QDir(found).entryList(QDir::AllEntries | QDir::Hidden);
            const auto same = std::ranges::find(names, wanted, decomposed);
            name = same != names.end() ? *same : part;
        }
        found += name + '/';
    }
    return found.chopped(1);
}

QString findPicture(const QString& file, const QStringList& folders) {
    if (QDir::isAbsolutePath(file)) {
        return spelledAsOnDisk(file);
    }
    for (const QString& folder : folders) {
        if (QString path = spelledAsOnDisk(QDir(folder).filePath(file)); QFileInfo::exists(path)) {
            return path;
        }
    }
    if (QString found = builtInPicture(file); !found.isEmpty()) {
        return found;
    }
    QStringList builtIn;
    for (const QFileInfo& entry : QDir(kBuiltInPictures).entryInfoList()) {
        builtIn.append(entry.baseName());
    }
    throw BadInput(QString("%1: there is no such file in %2; the built-in ones are %3")
                       .arg(file, folders.join(" or "), builtIn.join(", ")));
}

QString Placed::path() const {
    return findPicture(file, folders);
}

QRectF Placed::box(QSizeF content, glm::vec2 worldSize) const {
    const QSizeF world(worldSize.x, worldSize.y);
    const QSizeF room(2 * std::min(centre.x(), 1 - centre.x()) * world.width(),
                      2 * std::min(centre.y(), 1 - centre.y()) * world.height());
    const QSizeF fitted =
        content.scaled(room.expandedTo({kSmallestToFit, kSmallestToFit}).boundedTo({size, size}), Qt::KeepAspectRatio);
    const auto start = [](double middle, double length, double all) {
        return std::max(std::min(middle * all - length / 2, all - length), 0.0);
    };
    return {{start(centre.x(), fitted.width(), world.width()), start(centre.y(), fitted.height(), world.height())},
            fitted};
}

SceneryOrder SceneryOrder::from(const Settings& settings, const SettingsSources& sources) {
    const FrameInput frame = frameInputFrom(settings);
    return {.picture = Placed::from(keys::kPicture, settings, sources),
            .share = static_cast<float>(settings[keys::kPictureShare]),
            .obstacle = Placed::from(keys::kObstacle, settings, sources),
            .inside = settings[keys::kObstacleInside],
            .drawing = settings[keys::kDrawing],
            .seed = frame.seed,
            .ownColours = settings[keys::kPictureOwnColours],
            .byHome = frame.look.colourBy == ColourBy::Home,
            .nebula = frame.look.shownNebula(),
            .skyForm = frame.look.sky};
}

Remarks sceneryRemarks(const Settings& settings) {
    Remarks remarks;
    for (const keys::PlacedKeys* keys : {&keys::kPicture, &keys::kObstacle}) {
        if (!settings[keys->text].isEmpty() && !settings[keys->file].isEmpty() && settings[keys->shows] == kAuto &&
            settings.origin(keys->text) == settings.origin(keys->file)) {
            remarks.append({keys->text.key, QString("it is not shown, since %1 is set too").arg(keys->file.key)});
        }
    }
    return remarks;
}

Remarks refillRemarks(const Settings& settings) {
    if ((settings[keys::kPicture.file] + settings[keys::kPicture.text]).isEmpty()) {
        return {};
    }
    if (!settings[keys::kSuns].isEmpty()) {
        return {{keys::kSuns.key, "the particles go round them, so the picture does not keep its shape"}};
    }
    if (!settings[keys::kRefill]) {
        return {{keys::kRefill.key, "it is off, so the picture does not come back once it has been touched"}};
    }
    return {};
}

} // namespace gravwall
