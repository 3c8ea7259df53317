#include "app/control/transfer/ImportReach.h"

#include "app/core/base/StagedWork.h"
#include "app/core/base/Wording.h"
#include "app/core/settings/Labels.h"
#include "app/core/settings/SettingsTable.h"
#include "app/wall/scenery/PictureLibrary.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QCoreApplication>

namespace gravwall {
namespace {

class Reach {
    Q_DECLARE_TR_FUNCTIONS(ImportReach)

public:
    Reach(ImportPlan& plan, const UnpackedArchive& unpacked, const Uses& wall)
        : m_plan(plan), m_unpacked(unpacked), m_wall(wall), m_pictures(picturesFolderOf(wall.sources)) {}

    /// A picture that the wall has already is dropped too, so that no second copy is kept for the undo.
    void limitPictures() {
        m_plan.files.removeIf([&](const QString& file) {
            if (!file.startsWith("pictures/") || m_unpacked.isOnWall(file)) {
                return file.startsWith("pictures/");
            }
            const QString name = file.section('/', 1);
            return leadsOut(name) &&
                   leaveOut(tr("The picture %1").arg(name), tr("on this wall, that name leads to another place."));
        });
    }

    void limitPresets() {
        QStringList files = m_plan.files;
        files.removeIf([&](const QString& file) {
            if (!file.startsWith("presets/") || m_unpacked.isOnWall(file)) {
                return false;
            }
            const Preset preset = m_unpacked.presetIn(file);
            return std::ranges::any_of(SettingsTable::rows(), [&](const Setting& row) {
                return leaveOut(tr("The preset %1").arg(preset.name),
                                whyUnreachable(row, preset.values.value(row.key)));
            });
        });
        m_plan.files = files;
    }

    /// Returns whether it has refused a value of the setting.
    bool limitSetting(const Setting& row, const ImportPlan::Limit& limit) {
        const Choices& had = m_wall.settings.saved;
        Choices& wanted = m_plan.choices;
        const bool refusesOwn = std::ranges::any_of(std::array{&Choices::own, &Choices::inherited}, [&](auto layer) {
            const QVariant value = (wanted.*layer).value(row.key);
            return value != (had.*layer).value(row.key) && (leaveOut(fullLabelOf(row), limit(row, value)) ||
                                                            leaveOut(fullLabelOf(row), whyUnreachable(row, value)));
        });
        if (refusesOwn) {
            m_plan.keepOwn(row.key, had);
        }
        const bool refusesPreset = leaveOut(fullLabelOf(row), whyUnreachable(row, wanted.presetValues.value(row.key)));
        if (refusesPreset) {
            wanted.presetValues.remove(row.key);
        }
        return refusesOwn || refusesPreset;
    }

private:
    /// Makes a remark if there is a cause, and returns whether there is.
    bool leaveOut(const QString& what, const QString& cause) {
        if (!cause.isEmpty()) {
            m_plan.remarks.append(tr("%1 is left out: %2").arg(what, cause));
        }
        return !cause.isEmpty();
    }

    /// By a link; or because a setting's name is looked for in the state folder before it is in pictures/.
    [[nodiscard]] bool leadsOut(const QString& name) const {
        if (isThere(m_wall.sources.stateFolder + "/" + name.section('/', 0, 0))) {
            return true;
        }
        for (QString part = name; !part.isEmpty(); part = part.section('/', 0, -2)) {
            if (isThere(m_pictures + "/" + part) && findInLibrary(part, m_pictures).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /// Whether a layer or a preset of the wall gives the setting that value, which the token can then bring into force.
    [[nodiscard]] bool isOnWall(const Setting& row, const QVariant& value) const {
        const Settings& now = m_wall.settings;
        const auto gives = [&](const Values& values) { return values.value(row.key) == value; };
        return gives(now.operatorFile) || gives(now.saved.inherited) || gives(now.saved.own) ||
               gives(now.saved.presetValues) || std::ranges::any_of(m_wall.presets.all(), gives, &Preset::values);
    }

    [[nodiscard]] QString whyUnreachable(const Setting& row, const QVariant& value) const {
        const QString name = row.namesPicture ? value.toString() : QString();
        const auto bringsIt = [&](const QString& file) { return (file + "/").startsWith("pictures/" + name + "/"); };
        if (name.isEmpty() || std::ranges::any_of(m_plan.files, bringsIt) ||
            !findInLibrary(name, m_pictures).isEmpty() || isOnWall(row, value)) {
            return {};
        }
        return tr("it names %1, which is neither in the backup nor among the wall's own pictures.")
            .arg(printable(name));
    }

    ImportPlan& m_plan;
    const UnpackedArchive& m_unpacked;
    const Uses& m_wall;
    QString m_pictures;
};

} // namespace

QStringList keepWithinReach(ImportPlan& plan, const UnpackedArchive& unpacked, const Uses& wall,
                            const ImportPlan::Limit& limit) {
    Reach reach(plan, unpacked, wall);
    reach.limitPictures();
    reach.limitPresets();
    QStringList kept;
    for (const Setting& row : SettingsTable::rows()) {
        if (reach.limitSetting(row, limit)) {
            kept.append(row.key);
        }
    }
    plan.remarks.removeDuplicates();
    return kept;
}

} // namespace gravwall
