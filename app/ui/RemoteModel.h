#pragma once

#include "app/control/Operation.h"
#include "app/ui/StatusModel.h"

namespace gravwall {

/// The model of the Remote page. Each verb returns what went wrong, or nothing.
class RemoteModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.remote.")
    /// The web remote's best address for a phone, or empty while it does not listen.
    Q_PROPERTY(QString url READ url NOTIFY changed)
    /// Whether another machine can reach `url`.
    Q_PROPERTY(bool reachable READ reachable NOTIFY changed)
    /// Whether a phone can be offered `url` as it is: with HTTPS, or without in a build that can do no better.
    Q_PROPERTY(bool readyForPhones READ readyForPhones NOTIFY changed)
    /// Whether the wall speaks plain HTTP to other machines.
    Q_PROPERTY(bool exposed READ exposed NOTIFY changed)
    /// That of the wall's own certificate, on two lines, if `url` shows that one.
    Q_PROPERTY(QString fingerprint READ fingerprint NOTIFY changed)
    /// The address with the token, which signs a phone in. Only the operator gets it.
    Q_PROPERTY(QString signInUrl READ signInUrl NOTIFY changed)
    Q_PROPERTY(QString fault READ fault NOTIFY changed)

public:
    RemoteModel(Operation& operation, const StatusModel& status);

    /// Tells the model what only the servers know.
    void setFingerprint(const QString& fingerprint);

    Q_INVOKABLE QString renewToken();
    Q_INVOKABLE QString openToPhones();
    /// Does that, and keeps plain HTTP to this machine.
    Q_INVOKABLE QString endPlainHttp();

    [[nodiscard]] QString url() const { return m_status.now().remoteUrls.value(0); }
    [[nodiscard]] bool reachable() const;
    [[nodiscard]] bool readyForPhones() const { return reachable() && url().startsWith("https:"); }
    [[nodiscard]] bool exposed() const;
    [[nodiscard]] QString fingerprint() const;
    [[nodiscard]] QString signInUrl() const;
    [[nodiscard]] QString fault() const;

signals:
    void changed();

private:
    QString change(const Values& values);

    Operation& m_operation;
    Control& m_control = m_operation.control();
    const StatusModel& m_status;
    QString m_fingerprint;
};

} // namespace gravwall
