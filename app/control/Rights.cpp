#include "app/control/Rights.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/wall/scenery/PictureLibrary.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QCoreApplication>

#include <array>

namespace gravwall {
namespace {

QString refusalFor(Role role) {
    switch (role) {
    case Role::ShowControl:
        return QCoreApplication::translate("Rights", "OSC reaches physics, edges and look, but not the flash guard; "
                                                     "presets; and wake, sleep, resume and scatter.");
    case Role::Network:
        return QCoreApplication::translate("Rights",
                                           "That cannot be done over the network, only at the wall or by a command.");
    default: return QCoreApplication::translate("Rights", "Only the operator may do that.");
    }
}

struct Permission {
    Verb verb;
    bool staff = false;
    bool showControl = false;
    bool network = false;
};

/// The operator may use every verb, and a visitor none. A verb that is not listed is the operator's alone.
constexpr std::array kPermissions{
    // clang-format off
    //                               staff  OSC    HTTP
    Permission{Verb::ChangeByRoute,  false, false, true},
    Permission{Verb::ChangeSettings, false, false, true},
    Permission{Verb::Undo,           false, false, true},
    Permission{Verb::ChoosePreset,   true,  true,  true},
    Permission{Verb::LeavePreset,    true,  false, true},
    Permission{Verb::SavePreset,     false, false, true},
    Permission{Verb::ChangePreset,   false, false, true},
    Permission{Verb::FollowCalendar, true,  false, true},
    Permission{Verb::Hold,           false, true,  true},
    Permission{Verb::HoldForToday,   true,  false, true},
    Permission{Verb::Clean,          true,  false, true},
    Permission{Verb::Scatter,        false, true,  true},
    Permission{Verb::Restart,        true,  false, true},
    // clang-format on
};

} // namespace

bool may(Role role, Verb verb) {
    return role >= Role::Operator || std::ranges::any_of(kPermissions, [&](const Permission& row) {
               return row.verb == verb &&
                      ((role == Role::Staff && row.staff) || (role == Role::ShowControl && row.showControl) ||
                       (role == Role::Network && row.network));
           });
}

void require(Role role, Verb verb) {
    if (!may(role, verb)) {
        throw Forbidden(refusalFor(role));
    }
}

QString whyRoleCannotChange(Role role, const Setting& setting) {
    if (role >= setting.changedBy) {
        return {};
    }
    return setting.changedBy == Role::Administrator
               ? QCoreApplication::translate("Rights", "Locked: only the operator's file can set this.")
               : refusalFor(role);
}

void requireReachable(Role role, const Setting& setting, const QVariant& value, const SettingsSources& sources) {
    const QString name = value.toString();
    if (role < Role::Operator && setting.namesPicture && !name.isEmpty() &&
        findInLibrary(name, picturesFolderOf(sources)).isEmpty()) {
        throw Forbidden(
            QString(R"(%1 is "%2"; over the network it must name something in the wall's pictures/ folder, )"
                    "or a built-in picture")
                .arg(setting.key, printable(name)));
    }
}

} // namespace gravwall
