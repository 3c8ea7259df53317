#include "app/ui/Tuning.h"

#include "app/core/settings/Pages.h"
#include "app/core/settings/Parameters.h"
#include "app/core/settings/keys/EdgeKeys.h"
#include "app/core/settings/keys/IdleKeys.h"
#include "app/core/settings/keys/LookKeys.h"
#include "app/ui/Attempt.h"

#include <span>

namespace gravwall {

Tuning::Tuning(Operation& operation)
    : m_store(operation.control().store), m_editor(operation.control().editor), m_access(operation.access()) {
    const auto itemFor = [&](const SettingsTable::Rows& rows) { return new SettingItem(operation, rows, this); };
    for (const Setting& row : SettingsTable::rows()) {
        m_items.insert(row.key, itemFor({row}));
        if (row.hasTile) {
            m_pages[nameOf(row.page)].append(item(row.key));
        }
    }
    // It also has a tile there, since it decides whether a picture forms again.
    m_pages[nameOf(Page::Picture)] << item(keys::kRefill.key);
    const auto edgeFor = [&](std::span<const keys::EdgeKeys> edges) {
        const auto shared = [&](auto member) {
            SettingsTable::Rows rows;
            for (const keys::EdgeKeys& edge : edges) {
                rows.emplace_back(edge.*member);
            }
            return itemFor(rows);
        };
        return new EdgeItem(shared(&keys::EdgeKeys::mode), shared(&keys::EdgeKeys::restitution),
                            shared(&keys::EdgeKeys::friction), this);
    };
    for (const keys::EdgeKeys& edge : keys::kEdges) {
        m_edges.insert(edge.side, edgeFor({&edge, 1}));
    }
    m_edges.insert("all", edgeFor(keys::kEdges));
    connect(&m_store, &SettingsStore::changed, this, &Tuning::changed);
}

QList<EdgeModeEntry> Tuning::edgeModes() {
    QList<EdgeModeEntry> modes;
    for (const keys::EdgeModeAbout& mode : keys::kEdgeModes) {
        modes.append({mode.name, translated(mode.explanation), mode.usesRestitution, mode.usesFriction, mode.floor,
                      mode.track.p1(), mode.track.p2()});
    }
    return modes;
}

QStringList Tuning::ownColours() const {
    return m_store.settings()[keys::kOwnColours];
}

QString Tuning::setOwnColours(const QStringList& colours, bool continues) {
    return attempt([&] {
        m_editor.set(m_access.role(), {{keys::kOwnColours.key, colours}},
                     continues ? UndoGroup::Previous : UndoGroup::New);
    });
}

QStringList Tuning::swatch(const QString& palette, int count) const {
    return coloursOf(m_store.settings(), palette, count);
}

} // namespace gravwall
