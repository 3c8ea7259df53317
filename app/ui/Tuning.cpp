#include "app/ui/Tuning.h"

#include "app/settings/Parameters.h"
#include "app/settings/SettingsTable.h"

#include <QColor>

namespace gravwall {
namespace {

QString pageOf(const QString& key) {
    static const QMap<QString, QString> pages{{"gravity", "physics"}, {"motion", "physics"},   {"edges", "edges"},
                                              {"look", "look"},       {"idle", "idle"},        {"hours", "hours"},
                                              {"display", "display"}, {"particles", "display"}};
    return pages.value(key.section('.', 0, 0), "touch");
}

} // namespace

Tuning::Tuning(SettingsStore& store, const Director& director, Calibrations& calibrations)
    : m_store(store), m_calibrations(calibrations) {
    QMap<QString, QStringList> keysByItem;
    for (const Setting& row : SettingsTable::rows()) {
        keysByItem[row.key].append(row.key);
        if (pageOf(row.key) == "edges") {
            keysByItem["edges.all." + row.key.section('.', -1)].append(row.key);
        }
    }
    for (auto keys = keysByItem.cbegin(); keys != keysByItem.cend(); ++keys) {
        // One slip of a finger must not ask for so many particles that the panel stops answering.
        const auto ceiling = [&director, limited = keys.key() == "particles.count"] {
            return limited ? director.bearableParticles() : std::numeric_limits<double>::max();
        };
        m_items.insert(keys.key(), new SettingItem(store, *keys, ceiling, this));
    }
    connect(&store, &SettingsStore::changed, this, &Tuning::changed);
}

QStringList Tuning::keysOn(const QString& page) {
    QStringList keys;
    for (const Setting& row : SettingsTable::rows()) {
        if (pageOf(row.key) == page) {
            keys.append(row.key);
        }
    }
    return keys;
}

QStringList Tuning::swatch(const QString& palette, int count) const {
    const Palette colours = paletteFrom(m_store.settings(), palette);
    QStringList names;
    for (int i = 0; i < count; ++i) {
        const glm::vec3 colour =
            paletteColour(colours, static_cast<float>(i) / static_cast<float>(std::max(count - 1, 1)));
        names.append(QColor::fromRgbF(colour.r, colour.g, colour.b).name());
    }
    return names;
}

void Tuning::beginVisit() {
    m_atOpening = m_store.settings().saved;
    emit changed();
}

void Tuning::factoryReset() {
    m_store.replaceSaved({});
    m_calibrations.clear();
}

} // namespace gravwall
