#include "app/cli/MachineChecks.h"

#include "app/core/base/BuildDay.h"
#include "app/core/platform/Platform.h"

#include <QDateTime>

namespace gravwall {
namespace {

Finding fine(const QString& text) {
    return {Finding::Verdict::Fine, text};
}

Finding warning(const QString& text, const QString& advice) {
    return {Finding::Verdict::Warning, text, advice};
}

} // namespace

Finding checkClock() {
    const QDateTime now = QDateTime::currentDateTime();
    const QString reading = now.toString("yyyy-MM-dd HH:mm t");
    const QDate built = dayOfBuild();
    const bool early = now.date() < built;
    if (!isBelievable(now.date())) {
        return warning(
            QString("%1 cannot be right: this program was built on %2").arg(reading, built.toString(Qt::ISODate)),
            platform::clockAdvice() + (early ? " If it recurs, replace the mainboard's battery." : ""));
    }
    const std::optional<bool> synchronised = platform::clockIsSynchronised();
    if (!synchronised) {
        return fine(reading + "; the system does not say whether a time server sets it");
    }
    if (!*synchronised) {
        return warning(reading + ", not synchronised with a time server, so the opening hours will drift",
                       platform::clockAdvice());
    }
    return fine(reading + ", synchronised with a time server");
}

} // namespace gravwall
