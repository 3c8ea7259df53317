#pragma once

#include "app/control/Operation.h"
#include "app/core/settings/keys/RemoteKeys.h"
#include "app/ui/Attempt.h"
#include "app/ui/StatusModel.h"

#include <QHostAddress>
#include <QUrl>

namespace gravwall {

/// The model of the Remote page. Each verb returns what went wrong, or nothing.
class RemoteModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.remote.")
    /// The likeliest address of the web remote, or empty while it does not listen.
    Q_PROPERTY(QString url READ url NOTIFY changed)
    /// Whether another machine can reach `url`.
    Q_PROPERTY(bool reachable READ reachable NOTIFY changed)
    /// The address with the token, which signs a phone in. Only the operator gets it.
    Q_PROPERTY(QString signInUrl READ signInUrl NOTIFY changed)
    Q_PROPERTY(QString fault READ fault NOTIFY changed)

public:
    RemoteModel(Operation& operation, const StatusModel& status) : m_operation(operation), m_status(status) {
        connect(&status, &StatusModel::changed, this, &RemoteModel::changed);
        connect(&m_control.credentials, &Credentials::tokensChanged, this, &RemoteModel::changed);
    }

    Q_INVOKABLE QString renewToken() {
        return attempt([&] { m_control.credentials.renewToken(m_operation.access().role(), TokenKind::Full); });
    }
    Q_INVOKABLE QString openToNetwork() {
        const Values values{{keys::kRemoteEnabled.key, true}, {keys::kRemoteAddress.key, "0.0.0.0"}};
        return attempt([&] { m_control.editor.set(m_operation.access().role(), values); });
    }

    [[nodiscard]] QString url() const { return m_status.now().remoteUrls.value(0); }
    [[nodiscard]] bool reachable() const { return !url().isEmpty() && !QHostAddress(QUrl(url()).host()).isLoopback(); }
    [[nodiscard]] QString signInUrl() const {
        // The token follows the #, since a browser never sends that part.
        return m_operation.access().isOpen() ? url() + "#token=" + m_control.credentials.tokens().pair().full : "";
    }
    [[nodiscard]] QString fault() const { return m_status.now().networkFaults.value(0); }

signals:
    void changed();

private:
    Operation& m_operation;
    Control& m_control = m_operation.control();
    const StatusModel& m_status;
};

} // namespace gravwall
