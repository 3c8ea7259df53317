#include "app/control/HoldRecord.h"

#include <QTextStream>

namespace gravwall {

constexpr QLatin1String kUntil(" until ");

QString wordFor(Hold hold) {
    return hold == Hold::None ? "" : hold == Hold::Awake ? "awake" : "asleep";
}

static QString holdText(const StateFolder& folder) {
    return QTextStream(folder.file(StateFolder::kHold).bytes).readAll().simplified();
}

TimedHold storedHold(const StateFolder& folder) {
    const QStringList parts = holdText(folder).split(kUntil, Qt::KeepEmptyParts, Qt::CaseInsensitive);
    const QDateTime until = QDateTime::fromString(parts.value(1), Qt::ISODate);
    for (const Hold hold : {Hold::Awake, Hold::Asleep}) {
        if (parts.front().toLower() == wordFor(hold) && (parts.size() == 1 || until.isValid())) {
            return {hold, until};
        }
    }
    return {};
}

QString holdFault(const StateFolder& folder) {
    if (holdText(folder).isEmpty() || storedHold(folder).hold != Hold::None) {
        return folder.file(StateFolder::kHold).failure;
    }
    return folder.pathOf(StateFolder::kHold) + R"(: it must be like "asleep" or "awake until 2027-03-05T22:00:00", )"
                                               "so the wall follows its hours; mend or delete the file";
}

void storeHold(StateFolder& folder, const TimedHold& hold) {
    if (hold.hold == Hold::None) {
        folder.remove(StateFolder::kHold);
    } else {
        const QString end = hold.until.isValid() ? kUntil + hold.until.toString(Qt::ISODate) : "";
        folder.write(StateFolder::kHold, (wordFor(hold.hold) + end + "\n").toUtf8());
    }
}

QStringList holdRemarks(const TimedHold& hold) {
    if (hold.hold == Hold::None || hold.until.isValid()) {
        return {};
    }
    return {QString("the wall was told to stay %1, whatever its hours; end that with Back to the calendar on the "
                    "Today page, or with `gravwall do resume`")
                .arg(wordFor(hold.hold))};
}

} // namespace gravwall
