#include "app/control/Rights.h"

#include "app/base/Errors.h"
#include "app/base/Wording.h"
#include "app/scenery/SceneryOrder.h"
#include "app/scenery/Shelf.h"

#include <QCoreApplication>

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

} // namespace

void require(Role role, Role needed) {
    if (role < needed) {
        throw Forbidden(refusalFor(role));
    }
}

void requireStaffOr(Role role, Role needed) {
    if (role != Role::Staff) {
        require(role, needed);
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
        findOnShelf(name, picturesFolderOf(sources)).isEmpty()) {
        throw Forbidden(
            QString(R"(%1 is "%2"; over the network it must name something in the wall's pictures/ folder, )"
                    "or a built-in picture")
                .arg(setting.key, printable(name)));
    }
}

} // namespace gravwall
