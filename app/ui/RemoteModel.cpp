#include "app/ui/RemoteModel.h"

#include "app/control/Listener.h"
#include "app/core/settings/Labels.h"
#include "app/ui/Attempt.h"

namespace gravwall {

RemoteModel::RemoteModel(Operation& operation, const StatusModel& status) : m_operation(operation), m_status(status) {
    connect(&status, &StatusModel::changed, this, &RemoteModel::changed);
    connect(&m_control.store, &SettingsStore::changed, this, &RemoteModel::changed);
    connect(&m_control.credentials, &Credentials::tokensChanged, this, &RemoteModel::changed);
}

void RemoteModel::setFingerprint(const QString& fingerprint) {
    m_fingerprint = fingerprint;
    emit changed();
}

QString RemoteModel::renewToken() {
    return attempt([&] { m_control.credentials.renewToken(m_operation.access().role(), TokenKind::Full); });
}

QString RemoteModel::change(const Values& values) {
    return attempt([&] { m_control.editor.set(m_operation.access().role(), values); });
}

QString RemoteModel::openToPhones() {
    return change(valuesForPhones(m_control.settings()));
}

QString RemoteModel::endPlainHttp() {
    return change(valuesWithoutPlainHttp(m_control.settings()));
}

bool RemoteModel::reachable() const {
    return isOnNetwork(url());
}

bool RemoteModel::exposed() const {
    return servesPlainHttpToNetwork(m_control.settings());
}

QString RemoteModel::fingerprint() const {
    const qsizetype middle = m_fingerprint.size() / 2;
    return m_fingerprint.isEmpty() ? QString() : m_fingerprint.left(middle) + '\n' + m_fingerprint.mid(middle + 1);
}

QString RemoteModel::signInUrl() const {
    // While HTTPS is still starting, or has a fault, no phone may be led to plain HTTP in its place.
    if (!m_operation.access().isOpen() || !readyForPhones()) {
        return {};
    }
    // The token follows the #, since a browser never sends that part.
    return url() + "#token=" + m_control.credentials.tokens().pair().full;
}

QString RemoteModel::fault() const {
    return withLabels(m_status.now().networkFaults.value(0));
}

} // namespace gravwall
