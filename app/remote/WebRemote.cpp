#include "app/remote/WebRemote.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Futures.h"
#include "app/core/settings/keys/RemoteKeys.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QNetworkInterface>
#include <QUrl>

namespace gravwall {
namespace {

/// A port that has come free, or a certificate that has been renewed, is taken up within this time.
constexpr std::chrono::seconds kUpdateInterval{2};

/// A relative name lies beside the file that gave it.
QString pathIn(const Key<QString>& key, const Control& control) {
    const QString name = control.settings()[key];
    return name.isEmpty() ? name
                          : QDir(foldersFor(control.settings().origin(key), control.sources()).front()).filePath(name);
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

QStringList urlsOf(const HttpServer::Options& options) {
    QList<QHostAddress> addresses{options.address};
    if (QList<QHostAddress>{QHostAddress::AnyIPv4, QHostAddress::AnyIPv6}.contains(options.address)) {
        addresses = QNetworkInterface::allAddresses();
        addresses.removeIf([](const QHostAddress& each) { return each.protocol() != QAbstractSocket::IPv4Protocol; });
        std::ranges::stable_sort(
            addresses, {}, [](const QHostAddress& each) { return std::pair(each.isLoopback(), each.isLinkLocal()); });
    }
    QStringList urls;
    for (const QHostAddress& address : addresses) {
        QUrl url(options.certificate.isEmpty() ? "http:/" : "https:/");
        url.setHost(address.toString());
        url.setPort(options.port);
        urls.append(url.toString());
    }
    return urls;
}

} // namespace

WebRemote::WebRemote(const Control& control, const Api& api) : m_control(control), m_api(api) {
    connect(&control.store, &SettingsStore::changed, this, &WebRemote::follow);
    connect(&control.credentials, &Credentials::tokensChanged, this, &WebRemote::follow);
    connect(&m_timer, &QTimer::timeout, this, &WebRemote::update);
    follow();
}

void WebRemote::follow() {
    {
        const std::lock_guard lock(m_tokensMutex);
        m_tokens = m_control.credentials.tokens().pair();
    }
    const Settings& settings = m_control.settings();
    const Wanted wanted =
        !settings[keys::kRemoteEnabled]
            ? Wanted()
            : Wanted{true, QHostAddress(settings[keys::kRemoteAddress]), settings[keys::kRemotePort],
                     pathIn(keys::kRemoteCertificate, m_control), pathIn(keys::kRemoteKey, m_control)};
    if (wanted != m_wanted) {
        m_wanted = wanted;
        wanted.enabled ? m_timer.start(kUpdateInterval) : m_timer.stop();
        update();
    }
}

void WebRemote::update() {
    if (std::exchange(m_updating, true)) {
        return;
    }
    m_pool.run([this, wanted = m_wanted]() noexcept { return updateServer(wanted); })
        .then(this, [this, wanted = m_wanted](const State& state) noexcept {
            m_updating = false;
            if (std::exchange(m_state, state) != state) {
                emit changed();
            }
            if (wanted != m_wanted) {
                update();
            }
        });
}

/// Starts, restarts or stops the server as needed. Runs on the pool's thread.
WebRemote::State WebRemote::updateServer(const Wanted& wanted) try {
    if (!wanted.enabled) {
        m_server.reset();
        return {};
    }
    HttpServer::Options options{wanted.address, wanted.port, m_control.sources().stateFolder};
    if (!(wanted.certificate + wanted.key).isEmpty()) {
        options.certificate = pemAt(wanted.certificate, keys::kRemoteCertificate);
        options.key = pemAt(wanted.key, keys::kRemoteKey);
    }
    if (!m_server || m_server->options() != options) {
        m_server.reset();
        const auto tokens = [this] {
            const std::lock_guard lock(m_tokensMutex);
            return m_tokens;
        };
        HttpQueue queue([this](const std::function<void()>& job) { QMetaObject::invokeMethod(this, job); },
                        [this](const Request& request, const Reply& reply) { m_api.serve(request, reply); });
        m_server = std::make_unique<HttpServer>(options, tokens, std::move(queue));
        qInfo().noquote() << "the web remote listens at " + urlsOf(options).join(", ");
    }
    return {.urls = urlsOf(options)};
} catch (const Failure& failure) {
    m_server.reset();
    return {.fault = QString("the web remote cannot listen at %1, port %2: %3")
                         .arg(wanted.address.toString(), QString::number(wanted.port), failure.message())};
}

} // namespace gravwall
