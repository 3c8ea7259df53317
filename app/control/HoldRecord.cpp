#include "app/control/HoldRecord.h"

#include <QTextStream>

namespace gravwall {

QString wordFor(Hold hold) {
    return hold == Hold::None ? "" : hold == Hold::Awake ? "awake" : "asleep";
}

Hold storedHold(const StateFolder& folder) {
    const QString word = QTextStream(folder.file(StateFolder::kHold).bytes).readAll().trimmed();
    return word == wordFor(Hold::Awake) ? Hold::Awake : word == wordFor(Hold::Asleep) ? Hold::Asleep : Hold::None;
}

void storeHold(StateFolder& folder, Hold hold) {
    if (hold == Hold::None) {
        folder.remove(StateFolder::kHold);
    } else {
        folder.write(StateFolder::kHold, wordFor(hold).toUtf8() + "\n");
    }
}

QStringList holdRemarks(Hold hold) {
    if (hold == Hold::None) {
        return {};
    }
    return {QString("the wall was told to stay %1, whatever its hours; end that with Follow the hours among the "
                    "actions, or with `gravwall do resume`")
                .arg(wordFor(hold))};
}

} // namespace gravwall
