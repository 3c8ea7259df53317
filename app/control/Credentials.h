#pragma once

#include "app/core/settings/Pin.h"
#include "app/core/settings/SettingsStore.h"
#include "app/core/settings/Tokens.h"

namespace gravwall {

/// The verbs for the PINs and the tokens. Each throws BadInput with a message for the operator.
class Credentials : public QObject {
    Q_OBJECT

public:
    explicit Credentials(SettingsStore& store);

    void setPin(Role role, const QString& digits);
    void removePin(Role role);
    void setStaffPin(Role role, const QString& digits);
    void removeStaffPin(Role role);
    /// Returns the token, and creates it on first use.
    QByteArray token(Role role, TokenKind kind);
    void renewToken(Role role, TokenKind kind);
    /// Removes both PINs. The tokens are replaced while the web remote is on, and otherwise removed.
    void forgetAll();

    [[nodiscard]] Pin& pin() { return m_pin; }
    [[nodiscard]] const Pin& pin() const { return m_pin; }
    [[nodiscard]] const Tokens& tokens() const { return m_tokens; }

signals:
    /// Emitted whenever the tokens may have changed.
    void tokensChanged();

private:
    void ensureTokens();

    const SettingsStore& m_store;
    Pin m_pin;
    Tokens m_tokens;
};

} // namespace gravwall
