#include "app/control/PictureUsers.h"

#include "app/control/Rights.h"
#include "app/core/base/Names.h"
#include "app/core/settings/Pages.h"
#include "app/wall/scenery/PictureFile.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QDir>

#include <set>

namespace gravwall {
namespace {

constexpr qsizetype kMostUsersListed = 6;

/// A built-in picture is named without its ending.
QString indexKeyOf(const QString& part) {
    return Presets::folded(part.section('.', 0, 0));
}

/// The canonical path of what the user names, or empty.
QString pathUsedBy(const PictureUsers::User& user, const SettingsSources& sources) try {
    return QFileInfo(findPicture(user.name, foldersFor(user.origin, sources))).canonicalFilePath();
} catch (const BadInput&) {
    return {};
}

/// With `asKey`, a saved setting goes by its key, as in any other error.
QStringList phrasesFor(const QList<PictureUsers::User>& users, bool asKey) {
    QStringList phrases;
    for (const PictureUsers::User& user : users) {
        const QString subject = "the " + titleOf(SettingsTable::require(user.key).page).toLower();
        phrases.append(user.origin == Settings::Origin::OperatorFile  ? "the operator's file"
                       : user.origin == Settings::Origin::CommandLine ? "the command that started the wall"
                       : user.origin == Settings::Origin::Preset      ? "the preset " + user.preset
                       : asKey                                        ? user.key
                                                                      : subject);
    }
    phrases.removeDuplicates();
    if (const qsizetype rest = phrases.size() - kMostUsersListed; rest > 1) {
        return phrases.first(kMostUsersListed) << QString("%1 more presets").arg(rest);
    }
    return phrases;
}

void refuseDeletionFor(const QList<PictureUsers::User>& users, const QString& path) {
    if (const QStringList phrases = phrasesFor(users, true); !phrases.isEmpty()) {
        throw BadInput(
            QString("%1 cannot be deleted while %2 %3 it.")
                .arg(composed(QFileInfo(path).fileName()), listInWords(phrases), phrases.size() == 1 ? "uses" : "use"));
    }
}

} // namespace

bool PictureUsers::User::isFixed() const {
    return origin == Settings::Origin::OperatorFile || origin == Settings::Origin::CommandLine;
}

PictureUsers::PictureUsers(const Settings& settings, const std::vector<Preset>& presets, SettingsSources sources)
    : m_sources(std::move(sources)) {
    using Origin = Settings::Origin;
    const auto add = [this](const Values& values, User user) {
        for (const keys::PlacedKeys* placed : {&keys::kPicture, &keys::kObstacle}) {
            user.key = placed->file.key;
            user.name = values.value(user.key).toString();
            if (!user.name.isEmpty()) {
                for (const int part : {-1, -2}) {
                    m_indexByPart.insert(indexKeyOf(QDir::cleanPath(user.name).section('/', part, part)),
                                         m_users.size());
                }
                m_users.append(user);
            }
        }
    };
    add(settings.saved.own, {.origin = Origin::Saved});
    add(settings.saved.inherited, {.origin = Origin::Inherited});
    add(settings.operatorFile, {.origin = Origin::OperatorFile});
    add(settings.commandLine, {.origin = Origin::CommandLine});
    add(settings.saved.presetValues, {.origin = Origin::Preset, .preset = composed(settings.saved.preset)});
    add(settings.presetValues(), {.origin = Origin::Preset, .preset = composed(settings.preset())});
    for (const Preset& preset : presets) {
        if (!preset.builtIn) { // Those name built-in pictures, which are always there.
            add(preset.values, {.origin = Origin::Preset, .preset = preset.name, .presetFile = preset.file});
        }
    }
}

QList<PictureUsers::User> PictureUsers::of(const QString& path) const {
    const QList<qsizetype> candidates = m_indexByPart.values(indexKeyOf(QFileInfo(path).fileName()));
    const QString wanted = QFileInfo(path).canonicalFilePath();
    QMap<std::pair<QString, Settings::Origin>, QString> usedPaths; // Thousands of presets may hold one name.
    QList<User> users;
    for (const qsizetype index : std::set(candidates.begin(), candidates.end())) {
        const User& user = m_users[index];
        const std::pair name(user.name, user.origin);
        if (!usedPaths.contains(name)) {
            usedPaths.insert(name, pathUsedBy(user, m_sources));
        }
        const QFileInfo used(usedPaths[name]);
        if (!wanted.isEmpty() &&
            (used.filePath() == wanted || (used.path() == wanted && isPictureName(used.fileName())))) {
            users.append(user);
        }
    }
    return users;
}

void PictureUsers::requireUnused(const QString& path) const {
    refuseDeletionFor(of(path), path);
}

QStringList PictureUsers::inWords(const QList<User>& users) {
    return phrasesFor(users, false);
}

void freePicture(Control& control, Role role, const QString& path) {
    require(role, Verb::ChangeSettings);
    require(role, Verb::SavePreset);
    const Settings before = control.settings();
    const QList<PictureUsers::User> users = PictureUsers(before, control.presets.all(), control.sources()).of(path);
    QList<PictureUsers::User> fixed = users;
    fixed.removeIf(std::not_fn(&PictureUsers::User::isFixed));
    refuseDeletionFor(fixed, path);

    Settings after = before;
    QMultiMap<QString, QString> keysByFile;
    for (const PictureUsers::User& user : users) {
        // A preset keeps the key, so that the venue's own picture does not take the place that it has set.
        const auto emptyIn = [&](Values& preset) {
            if (preset.value(user.key) == user.name) {
                preset.insert(user.key, "");
            }
        };
        if (!user.presetFile.isEmpty()) {
            keysByFile.insert(user.presetFile, user.key);
        } else if (user.origin == Settings::Origin::Preset) {
            emptyIn(after.saved.presetValues);
            emptyIn(after.scheduled ? after.scheduled->values : after.saved.presetValues);
        } else {
            (user.origin == Settings::Origin::Saved ? after.saved.own : after.saved.inherited).remove(user.key);
        }
    }
    control.presets.emptyTexts(keysByFile);
    if (after != before) {
        control.recorder.takeStep(role, edits::ApplyDiff{before, after},
                                  {"taking " + composed(QFileInfo(path).fileName()) + " out of use"});
    }
}

} // namespace gravwall
