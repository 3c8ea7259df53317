#include "app/control/Control.h"

#include "app/control/CalendarRemarks.h"
#include "app/control/InvitationRemarks.h"
#include "app/wall/scenery/SceneryOrder.h"

namespace gravwall {
namespace {

QStringList liveRemarks(const Settings& settings) {
    // It names no keys, or the log would get a line for each fader.
    return settings.live.isEmpty()
               ? QStringList()
               : QStringList{SettingsEditor::tr(
                     "show control: values from OSC are in force, and are not saved; choosing a preset ends that")};
}

} // namespace

Control::Control(SettingsStore& settingsStore, Limits limits, const Clock& clock)
    : store(settingsStore), presets(store.folder()), calibrations(store.folder()), recorder(store, clock),
      scheduler(store, recorder, presets, clock), editor(store, recorder, presets, limits),
      undo(store, recorder, presets), library(store, recorder, presets, scheduler), credentials(store),
      importer(store, recorder, presets, scheduler, limits, clock) {
    QObject::connect(&importer, &Importer::wasReset, &importer, [this] {
        calibrations.clear();
        credentials.forgetAll();
    });
}

Faults Control::faults() const {
    const QString saveFailure = store.folder().saveFailure();
    QStringList ofFiles = store.faults() + presets.faults() + QStringList{credentials.pin().fault()};
    ofFiles.removeAll(saveFailure);
    Faults found;
    found.add(FaultKind::Settings, ofFiles);
    found.add(FaultKind::Disk, saveFailure);
    found.add(FaultKind::Schedule, scheduler.schedule().faults());
    found.add(FaultKind::Network, credentials.tokens().fault());
    found.add(FaultKind::Touch, calibrations.fault());
    return found;
}

Remarks Control::remarksOnSettings() const {
    return settings().doubts() + sceneryRemarks(settings()) + refillRemarks(settings()) +
           invitationRemarks(settings()) + calendarRemarks(settings());
}

QStringList Control::remarks() const {
    return linesOf(remarksOnSettings()) + liveRemarks(settings());
}

} // namespace gravwall
