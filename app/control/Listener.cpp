#include "app/control/Listener.h"

#include "app/core/base/Errors.h"
#include "app/core/settings/SettingsFile.h"
#include "app/core/settings/keys/RemoteKeys.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QDir>
#include <QNetworkInterface>

namespace gravwall {
namespace {

/// A relative name lies beside the file that gave it.
QString pathIn(const Key<QString>& key, const Settings& settings, const SettingsSources& sources) {
    const QString name = settings[key];
    return name.isEmpty() ? name : QDir(foldersFor(settings.origin(key), sources).front()).filePath(name);
}

QByteArray pemAt(const QString& path, const Setting& setting) try {
    if (path.isEmpty()) {
        throw BadInput("it is not set, and HTTPS needs both the certificate and its key");
    }
    if (!QFileInfo(path).isFile()) {
        throw BadInput(path + ": there is no such file");
    }
    QByteArray pem = readFile(path, kMaxSettingsBytes);
    if (!pem.contains("-----BEGIN")) {
        throw BadInput(path + ": it is no PEM file, which is text with a line that starts -----BEGIN");
    }
    if (&setting == &keys::kRemoteKey && pem.contains("ENCRYPTED")) {
        throw BadInput(path + ": the key is under a password, which the wall cannot type");
    }
    return pem;
} catch (const BadInput& fault) {
    throw BadInput(setting.key + ": " + fault.message());
}

bool hasNetworkAddress(const Settings& settings) {
    return !QHostAddress(settings[keys::kRemoteAddress]).isLoopback();
}

bool namesCertificate(const Settings& settings) {
    return !(settings[keys::kRemoteCertificate] + settings[keys::kRemoteKey]).isEmpty();
}

} // namespace

QList<Listener> Listener::allOf(const Settings& settings, const SettingsSources& sources) {
    if (!settings[keys::kRemoteEnabled]) {
        return {};
    }
    QList<Listener> all{{.address = QHostAddress(settings[keys::kRemoteAddress]),
                         .port = settings[keys::kRemotePort],
                         .certificate = pathIn(keys::kRemoteCertificate, settings, sources),
                         .key = pathIn(keys::kRemoteKey, settings, sources)}};
    if (settings[keys::kPhones]) {
        all.append({.address = QHostAddress(settings[keys::kPhoneAddress]),
                    .port = settings[keys::kPhonePort],
                    .forPhones = true});
    }
    return all;
}

QStringList Listener::urls() const {
    QList<QHostAddress> addresses{address};
    if (QList<QHostAddress>{QHostAddress::AnyIPv4, QHostAddress::AnyIPv6}.contains(address)) {
        addresses = QNetworkInterface::allAddresses();
        addresses.removeIf([](const QHostAddress& each) { return each.protocol() != QAbstractSocket::IPv4Protocol; });
        std::ranges::stable_sort(
            addresses, {}, [](const QHostAddress& each) { return std::pair(each.isLoopback(), each.isLinkLocal()); });
    }
    QStringList all;
    for (const QHostAddress& each : addresses) {
        QUrl url(isPlain() ? "http:/" : "https:/");
        url.setHost(each.toString());
        url.setPort(port);
        all.append(url.toString());
    }
    return all;
}

QByteArray Listener::readCertificate() const {
    return pemAt(certificate, keys::kRemoteCertificate);
}

QByteArray Listener::readKey() const {
    return pemAt(key, keys::kRemoteKey);
}

bool isOnNetwork(const QUrl& url) {
    return !url.isEmpty() && !QHostAddress(url.host()).isLoopback();
}

bool servesPlainHttpToNetwork(const Settings& settings) {
    return settings[keys::kRemoteEnabled] && hasNetworkAddress(settings) && !namesCertificate(settings);
}

Values valuesForPhones(const Settings& settings) {
    Values values{{keys::kRemoteEnabled.key, true}};
    if (hasNetworkAddress(settings) && namesCertificate(settings)) {
        return values;
    }
    values.insert(keys::kPhones.key, true);
    // An operator who has picked one network has kept the wall off the others.
    if (hasNetworkAddress(settings) && settings.origin(keys::kPhoneAddress) == Settings::Origin::Default) {
        values.insert(keys::kPhoneAddress.key, settings[keys::kRemoteAddress]);
    }
    if (hasNetworkAddress(settings) && !settings[keys::kRemoteEnabled]) {
        values.insert(keys::kRemoteAddress.key, keys::kRemoteAddress.fallback);
    }
    return values;
}

Values valuesWithoutPlainHttp(const Settings& settings) {
    Values values = valuesForPhones(settings);
    values.insert(keys::kRemoteAddress.key, keys::kRemoteAddress.fallback);
    return values;
}

} // namespace gravwall
