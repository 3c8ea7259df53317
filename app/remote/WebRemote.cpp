#include "app/remote/WebRemote.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Futures.h"

namespace gravwall {

/// A port that has come free, or a certificate that has been renewed, is taken up within this time.
constexpr std::chrono::seconds kUpdateInterval{2};

WebRemote::WebRemote(const Control& control, const Api& api) : m_control(control), m_api(api) {
    connect(&control.store, &SettingsStore::changed, this, &WebRemote::follow);
    connect(&control.credentials, &Credentials::tokensChanged, this, &WebRemote::follow);
    connect(&control.importer, &Importer::wasReset, this,
            [this] { m_pool.start([this] { m_ownCertificate.discard(); }); });
    connect(&m_timer, &QTimer::timeout, this, &WebRemote::update);
    follow();
}

void WebRemote::follow() {
    {
        const std::lock_guard lock(m_tokensMutex);
        m_tokens = m_control.credentials.tokens().pair();
    }
    if (const QList<Listener> wanted = Listener::allOf(m_control.settings(), m_control.sources()); wanted != m_wanted) {
        m_wanted = wanted;
        wanted.isEmpty() ? m_timer.stop() : m_timer.start(kUpdateInterval);
        update();
    }
}

void WebRemote::update() {
    if (std::exchange(m_updating, true)) {
        return;
    }
    m_pool.run([this, wanted = m_wanted]() noexcept { return updateServers(wanted); })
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

/// Starts, restarts or stops the servers as needed. Runs on the pool's thread.
WebRemote::State WebRemote::updateServers(const QList<Listener>& listeners) {
    State state;
    qsizetype index = 0;
    for (std::unique_ptr<HttpServer>& server : m_servers) {
        index < listeners.size() ? serve(server, listeners[index], state) : server.reset();
        ++index;
    }
    std::ranges::stable_sort(state.urls, {}, [](const QString& url) {
        return std::pair(!isOnNetwork(url), isOnNetwork(url) && !url.startsWith("https:"));
    });
    if (!state.fingerprint.isEmpty() && QUrl(state.urls.value(0)).port() != listeners.back().port) {
        state.fingerprint.clear();
    }
    return state;
}

void WebRemote::serve(std::unique_ptr<HttpServer>& server, const Listener& listener, State& state) try {
    HttpServer::Options options{listener.address, listener.port, m_stateFolder};
    QString fingerprint;
    if (listener.forPhones) {
        const Certificate& own = m_ownCertificate.keep(QDateTime::currentDateTime());
        options.certificate = options.key = own.pem;
        fingerprint = own.fingerprint;
        state.faults.append(m_ownCertificate.fault());
    } else if (!listener.isPlain()) {
        options.certificate = listener.readCertificate();
        options.key = listener.readKey();
    }
    if (!server || server->options() != options) {
        server.reset();
        const auto tokens = [this] {
            const std::lock_guard lock(m_tokensMutex);
            return m_tokens;
        };
        HttpQueue queue([this](const std::function<void()>& job) { QMetaObject::invokeMethod(this, job); },
                        [this](const Request& request, const Reply& reply) { m_api.serve(request, reply); });
        server = std::make_unique<HttpServer>(options, tokens, std::move(queue));
        qInfo().noquote() << "the web remote listens at " + listener.urls().join(", ");
    }
    state.urls += listener.urls();
    state.fingerprint = fingerprint;
} catch (const Failure& failure) {
    server.reset();
    state.faults.append(QString("the web remote cannot listen at %1, port %2: %3")
                            .arg(listener.address.toString(), QString::number(listener.port), failure.message()));
}

} // namespace gravwall
