#include "app/control/PresetSummary.h"

#include "app/core/base/Names.h"
#include "app/core/settings/Pages.h"
#include "app/core/settings/keys/EdgeKeys.h"

namespace gravwall {
namespace {

QString verbOf(EdgeMode mode) {
    switch (mode) {
    case EdgeMode::Sticky: return "sticks";
    case EdgeMode::Bounce: return "bounces";
    case EdgeMode::Wrap: return "wraps round";
    case EdgeMode::Open: return "flies out";
    case EdgeMode::Respawn: return "respawns";
    }
    return {};
}

} // namespace

PresetSource sourceOfPreset(const Settings& settings) {
    if (settings.scheduled) {
        return settings.scheduled->byStaff ? PresetSource::Staff : PresetSource::Schedule;
    }
    return settings.preset().isEmpty() ? PresetSource::None : PresetSource::Chosen;
}

QString changesOf(const edits::ChoosePreset& choice, const Settings& now) {
    const Settings chosen = apply(now, {choice});
    QStringList changes; // Idle behaviour comes first, because nothing on the glass shows that it has changed.
    for (const Setting& row : SettingsTable::rows()) {
        if (chosen.value(row) != now.value(row)) {
            changes.insert(row.inPresets == InPresets::OnRequest ? 0 : changes.size(),
                           row.page == Page::Edges ? titleOf(row.page) : translated(row.label));
        }
    }
    changes.removeDuplicates();
    return changes.join(", ");
}

Settings previewedWith(const edits::ChoosePreset& choice, const Settings& now) {
    return apply(now.lasting(), {choice});
}

QString edgesInWords(const Settings& settings) {
    QStringList clauses;
    for (const keys::EdgeModeAbout& about : keys::kEdgeModes) {
        QStringList sides;
        for (const keys::EdgeKeys& edge : keys::kEdges) {
            if (settings[edge.mode] == about.mode) {
                sides.append(edge.side);
            }
        }
        const bool isEverywhere = sides.size() == std::ssize(keys::kEdges);
        if (sides.contains("left") && sides.contains("right")) {
            sides = QStringList{"sides"} + sides.mid(2);
        }
        if (!sides.isEmpty()) {
            clauses.append(verbOf(about.mode) + (isEverywhere ? " at every edge" : " at the " + listInWords(sides)));
        }
    }
    const QString words = clauses.join("; ");
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace gravwall
