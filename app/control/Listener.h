#pragma once

#include "app/core/settings/OperatorFile.h"

#include <QHostAddress>
#include <QUrl>

namespace gravwall {

/// The file in the state folder that holds the wall's own certificate and its key.
inline constexpr const char* kOwnCertificateFile = "certificate.pem";

/// A port on which the settings tell the web remote to listen.
struct Listener {
    QHostAddress address;
    int port = 0;
    bool forPhones = false; ///< It speaks HTTPS with the wall's own certificate.
    QString certificate{};  ///< The path of the operator's, as is the key's.
    QString key{};

    /// None while the web remote is off. The one for phones comes last.
    static QList<Listener> allOf(const Settings& settings, const SettingsSources& sources);

    [[nodiscard]] bool isPlain() const { return !forPhones && certificate.isEmpty() && key.isEmpty(); }
    /// One for each of the machine's addresses that it listens on, the likeliest first.
    [[nodiscard]] QStringList urls() const;
    // These two read the operator's files, and throw BadInput with the setting's key.
    [[nodiscard]] QByteArray readCertificate() const;
    [[nodiscard]] QByteArray readKey() const;

    bool operator==(const Listener&) const = default;
};

/// Whether other machines can reach that URL of the web remote.
bool isOnNetwork(const QUrl& url);

/// Whether the settings have the web remote speak plain HTTP to other machines.
bool servesPlainHttpToNetwork(const Settings& settings);

/// The changes that let phones connect over HTTPS. They leave a listener that runs as it is, and open no plain one to
/// the network.
Values valuesForPhones(const Settings& settings);

/// Those changes, and one that keeps plain HTTP to this machine.
Values valuesWithoutPlainHttp(const Settings& settings);

} // namespace gravwall
