// The verbs of Control for the PINs and the tokens.
#include "app/base/Errors.h"
#include "app/control/Control.h"
#include "app/control/Rights.h"
#include "app/settings/keys/RemoteKeys.h"

namespace gravwall {

void Control::setPin(Role role, const QString& digits) {
    require(role, Role::Operator);
    m_pin.set(digits);
}

void Control::removePin(Role role) {
    require(role, Role::Operator);
    m_pin.remove();
}

void Control::setStaffPin(Role role, const QString& digits) {
    require(role, Role::Operator);
    m_pin.setForStaff(digits);
}

void Control::removeStaffPin(Role role) {
    require(role, Role::Operator);
    m_pin.removeForStaff();
}

void Control::ensureTokens() {
    if (settings()[keys::kRemoteEnabled]) {
        m_tokens.ensure();
    }
}

QByteArray Control::token(Role role, TokenKind kind) {
    require(role, Role::Operator);
    m_tokens.ensure();
    if (!m_tokens.fault().isEmpty()) {
        throw Failure(m_tokens.fault());
    }
    return tokens()[kind];
}

void Control::renewToken(Role role, TokenKind kind) {
    require(role, Role::Operator);
    m_tokens.renew(kind);
    emit changed();
}

} // namespace gravwall
