#include "app/ui/Tuning.h"

#include "app/core/settings/Pages.h"
#include "app/core/settings/Parameters.h"
#include "app/core/settings/keys/EdgeKeys.h"
#include "app/core/settings/keys/IdleKeys.h"
#include "app/core/settings/keys/LookKeys.h"
#include "app/ui/Attempt.h"

#include <span>

namespace gravwall {

Tuning::Tuning(Operation& operation) : m_operation(operation) {
    const auto itemFor = [&](const SettingsTable::Rows& rows) { return new SettingItem(operation, rows, this); };
    for (const Setting& row : SettingsTable::rows()) {
        m_items.insert(row.key, itemFor({row}));
        if (row.hasTile) {
            m_pages[nameOf(row.page)].append(item(row.key));
        }
    }
    // These two decide whether a picture has its own colours, and whether it comes back.
    m_pages[nameOf(Page::Picture)] << item(keys::kColourBy.key) << item(keys::kRefill.key);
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
    connect(&m_control.store, &SettingsStore::changed, this, &Tuning::changed);
}

QVariantList Tuning::edgeModes() {
    QVariantList modes;
    for (const keys::EdgeModeAbout& mode : keys::kEdgeModes) {
        modes.append(QVariantMap{{"name", mode.name},
                                 {"explanation", translated(mode.explanation)},
                                 {"usesRestitution", mode.usesRestitution},
                                 {"usesFriction", mode.usesFriction},
                                 {"floor", mode.floor},
                                 {"from", mode.track.p1()},
                                 {"to", mode.track.p2()}});
    }
    return modes;
}

QStringList Tuning::ownColours() const {
    return m_control.settings()[keys::kOwnColours];
}

QString Tuning::setOwnColours(const QStringList& colours, bool continues) {
    return attempt([&] {
        m_control.editor.set(m_operation.access().role(), {{keys::kOwnColours.key, colours}},
                             continues ? UndoGroup::Previous : UndoGroup::New);
    });
}

QStringList Tuning::swatch(const QString& palette, int count) const {
    return coloursOf(m_control.settings(), palette, count);
}

} // namespace gravwall
