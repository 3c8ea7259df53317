#include "app/control/Credentials.h"

#include "app/control/Rights.h"
#include "app/core/base/Errors.h"
#include "app/core/settings/keys/RemoteKeys.h"

namespace gravwall {

Credentials::Credentials(SettingsStore& store) : m_store(store), m_pin(store.folder()), m_tokens(store.folder()) {
    connect(&store, &SettingsStore::changed, this, &Credentials::ensureTokens);
    connect(&store.folder(), &StateFolder::edited, this, &Credentials::ensureTokens);
    ensureTokens();
}

void Credentials::ensureTokens() {
    if (m_store.settings()[keys::kRemoteEnabled]) {
        m_tokens.ensure();
    }
    emit tokensChanged();
}

void Credentials::setPin(Role role, const QString& digits) {
    require(role, Verb::ManageCredentials);
    m_pin.set(digits);
}

void Credentials::removePin(Role role) {
    require(role, Verb::ManageCredentials);
    m_pin.remove();
}

void Credentials::setStaffPin(Role role, const QString& digits) {
    require(role, Verb::ManageCredentials);
    m_pin.setForStaff(digits);
}

void Credentials::removeStaffPin(Role role) {
    require(role, Verb::ManageCredentials);
    m_pin.removeForStaff();
}

QByteArray Credentials::token(Role role, TokenKind kind) {
    require(role, Verb::ManageCredentials);
    m_tokens.ensure();
    if (!m_tokens.fault().isEmpty()) {
        throw Failure(m_tokens.fault());
    }
    return m_tokens.pair()[kind];
}

void Credentials::renewToken(Role role, TokenKind kind) {
    require(role, Verb::ManageCredentials);
    m_tokens.renew(kind);
    emit tokensChanged();
}

void Credentials::forgetAll() {
    m_pin.remove();
    m_tokens.remove();
    ensureTokens();
}

} // namespace gravwall
