#include "app/wall/input/PanelRecord.h"

#include "app/core/base/Wording.h"
#include "app/core/settings/keys/TouchKeys.h"
#include "app/wall/input/PanelNames.h"

namespace gravwall {

void rememberPanels(StateFolder& folder, const QStringList& panels) {
    const QByteArray line = panels.join("; ").toUtf8() + "\n";
    if (!panels.isEmpty() && folder.file(StateFolder::kPanels).bytes != line) {
        folder.write(StateFolder::kPanels, line);
    }
}

QString missingPanelFault(const StateFolder& folder, const Calibrations& calibrations, const Settings& settings) {
    QStringList calibrated = calibrations.panels();
    calibrated.removeIf(isTrackerName);
    const QString recorded = QString::fromUtf8(folder.file(StateFolder::kPanels).bytes).trimmed();
    const QString had = recorded.isEmpty() ? calibrated.join("; ") : recorded;
    const PanelNeed need = settings[keys::kExpectPanel];
    const bool seemsToNeedOne = !had.isEmpty() || (settings[keys::kLocked] && !settings[keys::kTuioEnabled]);
    if (need == PanelNeed::Never || (need == PanelNeed::Auto && !seemsToNeedOne)) {
        return {};
    }
    return QString(R"(no touch panel is plugged in%1; check its cable and its power, or set %2 to "never")")
        .arg(had.isEmpty() ? "" : ", although this wall has had " + printable(had), keys::kExpectPanel.key);
}

} // namespace gravwall
