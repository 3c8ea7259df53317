#include "app/control/InvitationRemarks.h"

#include "app/core/settings/keys/IdleKeys.h"
#include "app/wall/scenery/Lettering.h"

#include <QGuiApplication>

namespace gravwall {

Remarks invitationRemarks(const Settings& settings) {
    const QString words = settings[keys::kInvitation];
    Remarks remarks;
    if (words.contains(R"(\n)")) {
        remarks.append({keys::kInvitation.key,
                        R"(its \n is shown as it is; that starts a new line only between double )"
                        R"(quotes, in a file or a command, like "Touch me\nFass mich an")"});
    }
    const bool hasFonts = qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr;
    if (const QString fault = hasFonts && !words.isEmpty() ? missingGlyphs(words) : QString(); !fault.isEmpty()) {
        remarks.append({keys::kInvitation.key, fault + ", and restart the wall"});
    }
    return remarks;
}

} // namespace gravwall
