#include "app/control/FirstSetUp.h"

#include "app/control/Rights.h"

namespace gravwall {

constexpr const char* kSetUpDue = "due\n";

bool isSetUpDue(const SettingsStore& store) {
    const FileContents mark = store.folder().file(StateFolder::kSetUp);
    return !store.folder().file(StateFolder::kPin).exists &&
           (mark.exists ? mark.bytes == kSetUpDue : store.settings().saved == Choices());
}

void keepSetUpDue(Role role, SettingsStore& store) {
    if (role != Role::Operator && isSetUpDue(store)) {
        store.folder().write(StateFolder::kSetUp, kSetUpDue);
    }
}

void noteSetUpOffered(Role role, SettingsStore& store) {
    require(role, Verb::SetUp);
    store.folder().write(StateFolder::kSetUp, "offered\n");
}

} // namespace gravwall
