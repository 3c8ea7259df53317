#include "app/remote/HttpServer.h"

#include "app/core/base/Clock.h"
#include "app/core/base/Errors.h"
#include "app/core/platform/Platform.h"
#include "app/remote/BackupFile.h"
#include "app/remote/HttpsHint.h"

#include <QtEndian>

#include <cstring>
#include <microhttpd.h>

#ifndef _WIN32
#include <netinet/in.h>
#endif

namespace gravwall {
namespace {

constexpr double kShareOfCore = 0.1;
constexpr double kReserveOfCore = 0.05;
constexpr int kIdleWaitMs = 100;
constexpr int kBusyWaitMs = 2;
constexpr qint64 kMostBodyBytes = qint64{128} << 20;
/// A refused body is read to its end up to this size, since many clients do not look for an answer before that.
constexpr qint64 kLargestSkippedBody = qint64{8} << 20;
constexpr int kShutBothWays = 2;
/// The time for all of a request that carries a backup.
constexpr double kBackupTimeoutSeconds = 1800;

sockaddr_storage socketAddressOf(const QHostAddress& address, int port) {
    sockaddr_storage storage{};
    if (address.protocol() == QAbstractSocket::IPv4Protocol) {
        auto& four = reinterpret_cast<sockaddr_in&>(storage);
        four.sin_family = AF_INET;
        four.sin_port = qToBigEndian(static_cast<quint16>(port));
        four.sin_addr.s_addr = qToBigEndian(address.toIPv4Address());
    } else {
        auto& six = reinterpret_cast<sockaddr_in6&>(storage);
        six.sin6_family = AF_INET6;
        six.sin6_port = qToBigEndian(static_cast<quint16>(port));
        std::memcpy(&six.sin6_addr, address.toIPv6Address().c, sizeof six.sin6_addr);
    }
    return storage;
}

QByteArray headerOf(MHD_Connection* connection, const char* name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

QMap<QString, QString> queryOf(MHD_Connection* connection) {
    QMap<QString, QString> query;
    const MHD_KeyValueIterator keep = [](void* kept, MHD_ValueKind /*kind*/, const char* key, const char* value) {
        static_cast<QMap<QString, QString>*>(kept)->insert(QString::fromUtf8(key), QString::fromUtf8(value));
        return MHD_YES;
    };
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, keep, &query);
    return query;
}

MHD_Response* responseFrom(const std::shared_ptr<BackupFile>& file) {
    using Held = std::shared_ptr<BackupFile>;
    constexpr std::size_t kBlockBytes = 1U << 16U;
    const MHD_ContentReaderCallback readBlock = [](void* held, uint64_t position, char* block, std::size_t most) {
        BackupFile& from = **static_cast<Held*>(held);
        const qint64 count = from.seek(static_cast<qint64>(position)) ? from.read(block, static_cast<qint64>(most)) : 0;
        return count > 0 ? static_cast<ssize_t>(count) : MHD_CONTENT_READER_END_WITH_ERROR;
    };
    return MHD_create_response_from_callback(static_cast<uint64_t>(file->size()), kBlockBytes, readBlock,
                                             new Held(file), [](void* held) { delete static_cast<Held*>(held); });
}

MHD_Response* responseFrom(const QByteArray& bytes) {
    auto* body = new QByteArray(bytes); // It shares its bytes with all who have asked for one picture.
    // Older releases of the library ask for bytes that they could change, and leave them alone.
    return MHD_create_response_from_buffer_with_free_callback_cls(
        static_cast<std::size_t>(body->size()), const_cast<char*>(body->constData()),
        [](void* sent) { delete static_cast<QByteArray*>(sent); }, body);
}

MHD_Result sendResponse(MHD_Connection* connection, const Response& answer) {
    MHD_Response* response = answer.file ? responseFrom(answer.file) : responseFrom(answer.body);
    for (auto header = answer.headers.begin(); header != answer.headers.end(); ++header) {
        MHD_add_response_header(response, header.key().constData(), header->constData());
    }
    MHD_add_response_header(response, "Content-Type", answer.type.constData());
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Referrer-Policy", "same-origin");
    MHD_add_response_header(
        response, "Content-Security-Policy",
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    if (answer.status == Response::Unauthorised) {
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    } else if (answer.status == Response::TooMany) {
        MHD_add_response_header(response, "Retry-After", "1");
    }
    const MHD_Result result = MHD_queue_response(connection, static_cast<unsigned>(answer.status), response);
    MHD_destroy_response(response);
    return result;
}

} // namespace

/// What the library calls, on the server's thread.
struct HttpServer::Callbacks {
    /// One request, from its headers until its answer has been sent.
    struct Call {
        Request request;
        Admission admission;
        qint64 heldBytes = 0; ///< In memory.

        void refuseIfFails(const std::function<void()>& step) {
            const Response outcome = Response::of([&] {
                step();
                return Response();
            });
            if (outcome.status != Response::Ok) {
                admission.answer = outcome;
            }
        }
    };

    static HttpServer& serverOf(void* server) { return *static_cast<HttpServer*>(server); }

    /// Only while it starts: later complaints are about clients, who must not be able to fill the log.
    static void complain(void* server, const char* format, va_list arguments) {
        if (!serverOf(server).m_started) {
            serverOf(server).m_complaints.append(QString::vasprintf(format, arguments).trimmed());
        }
    }

    static void noteConnection(void* server, MHD_Connection* connection, void** /*context*/,
                               MHD_ConnectionNotificationCode code) {
        if (code == MHD_CONNECTION_NOTIFY_CLOSED) {
            serverOf(server).m_connections.closed(connection);
            return;
        }
        const QHostAddress client(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
        const MHD_socket socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        if (!serverOf(server).m_options.certificate.isEmpty() && answerPlainHttp(static_cast<qintptr>(socket))) {
            shutdown(socket, kShutBothWays);
        }
        serverOf(server).m_connections.opened(steadySeconds(), connection, client.toString().toLatin1(),
                                              [socket] { shutdown(socket, kShutBothWays); });
    }

    static void endCall(void* server, MHD_Connection* connection, void** context, MHD_RequestTerminationCode /*code*/) {
        if (const std::unique_ptr<Call> call(static_cast<Call*>(std::exchange(*context, nullptr))); call) {
            serverOf(server).m_bodyBytes -= call->heldBytes;
        }
        serverOf(server).m_connections.finishedRequest(steadySeconds(), connection);
    }

    static MHD_Result beginCall(HttpServer& server, MHD_Connection* connection, const char* path,
                                const QByteArray& method, void** context) {
        const HttpHead head{.method = method == "HEAD" ? "GET" : method,
                            .path = QString::fromUtf8(path),
                            .authorization = headerOf(connection, "Authorization"),
                            .host = headerOf(connection, "Host"),
                            .origin = headerOf(connection, "Origin"),
                            .length = headerOf(connection, "Content-Length").toLongLong()};
        auto* call = new Call{{.method = head.method, .path = head.path, .query = queryOf(connection)},
                              admit(head, server.m_tokens())};
        *context = call;
        const Admission& admission = call->admission;
        call->request.role = admission.role;
        if (admission.hasToken) {
            server.m_connections.showedToken(steadySeconds(), connection,
                                             admission.mayBeSlow ? kBackupTimeoutSeconds
                                                                 : HttpConnections::kRequestTimeoutSeconds);
        }
        if (admission.bringsBackup && !admission.answer) {
            call->refuseIfFails([&] {
                call->request.file = std::make_shared<BackupFile>(server.m_options.stateFolder);
                call->request.file->requireRoomFor(head.length);
            });
        }
        const bool answersFirst = head.length > kLargestSkippedBody || !headerOf(connection, "Expect").isEmpty();
        return admission.answer && answersFirst ? sendResponse(connection, *admission.answer) : MHD_YES;
    }

    static void takeBody(HttpServer& server, Call& call, QByteArrayView bytes) {
        if (call.admission.answer) {
            return;
        }
        BackupFile* file = call.request.file.get();
        if ((file == nullptr ? call.heldBytes : file->pos()) + bytes.size() > call.admission.largestBody) {
            call.admission.answer = tooLarge(call.admission.largestBody);
        } else if (file != nullptr) {
            call.refuseIfFails([&] { file->append(bytes); });
        } else if (server.m_bodyBytes + bytes.size() > kMostBodyBytes) {
            call.admission.answer = Response::error(Response::TooMany, "too many uploads are under way");
        } else {
            call.request.body.append(bytes);
            call.heldBytes += bytes.size();
            server.m_bodyBytes += bytes.size();
        }
    }

    static MHD_Result handle(void* server, MHD_Connection* connection, const char* path, const char* method,
                             const char* /*version*/, const char* data, std::size_t* size, void** context) try {
        if (*context == nullptr) {
            return beginCall(serverOf(server), connection, path, method, context);
        }
        Call& call = *static_cast<Call*>(*context);
        if (*size > 0) {
            takeBody(serverOf(server), call, {data, static_cast<qsizetype>(*size)});
            *size = 0;
            return MHD_YES;
        }
        if (call.admission.answer) {
            return sendResponse(connection, *call.admission.answer);
        }
        const auto finish = [&call, connection](const Response& response) {
            call.admission.answer = response;
            MHD_resume_connection(connection);
        };
        const double longestWait = call.admission.mayBeSlow ? kBackupTimeoutSeconds : HttpQueue::kLongestWait;
        if (!serverOf(server).m_queue.add(steadySeconds(), std::move(call.request), finish, longestWait)) {
            return sendResponse(connection,
                                Response::error(Response::TooMany, "too many requests with this token are waiting"));
        }
        MHD_suspend_connection(connection);
        return MHD_YES;
    } catch (const std::bad_alloc&) {
        return MHD_NO;
    }
};

HttpServer::HttpServer(Options options, std::function<TokenPair()> tokens, HttpQueue queue)
    : m_options(std::move(options)), m_tokens(std::move(tokens)), m_queue(std::move(queue)) {
    sockaddr_storage address = socketAddressOf(m_options.address, m_options.port);
    unsigned flags = MHD_USE_AUTO | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_ERROR_LOG;
    flags |= address.ss_family == AF_INET6 ? MHD_USE_DUAL_STACK : MHD_NO_FLAG;
    std::vector<MHD_OptionItem> more{{MHD_OPTION_SOCK_ADDR, 0, &address},
                                     {MHD_OPTION_CONNECTION_LIMIT, HttpConnections::kMost, nullptr},
                                     {MHD_OPTION_CONNECTION_TIMEOUT, HttpConnections::kSilenceTimeoutSeconds, nullptr}};
    if (!m_options.certificate.isEmpty()) {
        if (MHD_is_feature_supported(MHD_FEATURE_TLS) != MHD_YES) {
            throw Failure("this build of libmicrohttpd has no TLS");
        }
        static QByteArray versions("NORMAL:-VERS-TLS1.0:-VERS-TLS1.1");
        flags |= MHD_USE_TLS;
        more.insert(more.end(), {{MHD_OPTION_HTTPS_MEM_CERT, 0, m_options.certificate.data()},
                                 {MHD_OPTION_HTTPS_MEM_KEY, 0, m_options.key.data()},
                                 {MHD_OPTION_HTTPS_PRIORITIES, 0, versions.data()}});
    }
    more.push_back({MHD_OPTION_END, 0, nullptr});
    m_daemon = MHD_start_daemon(flags, static_cast<quint16>(m_options.port), nullptr, nullptr, Callbacks::handle, this,
                                MHD_OPTION_EXTERNAL_LOGGER, Callbacks::complain, this, MHD_OPTION_NOTIFY_CONNECTION,
                                Callbacks::noteConnection, this, MHD_OPTION_NOTIFY_COMPLETED, Callbacks::endCall, this,
                                MHD_OPTION_ARRAY, more.data(), MHD_OPTION_END);
    if (m_daemon == nullptr) {
        throw Failure(m_complaints.value(0, "the library gives no cause"));
    }
    if (!m_options.certificate.isEmpty()) {
        acceptOnlyWithData(static_cast<qintptr>(MHD_get_daemon_info(m_daemon, MHD_DAEMON_INFO_LISTEN_FD)->listen_fd));
    }
    m_started = true;
    m_thread = std::thread(&HttpServer::run, this);
}

HttpServer::~HttpServer() {
    m_stopping = true;
    m_thread.join();
}

void HttpServer::run() {
    platform::lowerThreadPriority();
    Budget processor(kShareOfCore, kReserveOfCore);
    for (double used = platform::threadSeconds(); !m_stopping;) {
        MHD_run_wait(m_daemon, m_queue.isEmpty() ? kIdleWaitMs : kBusyWaitMs);
        const double now = steadySeconds();
        m_queue.pump(now);
        m_connections.hangUpOnLate(now);
        const double before = std::exchange(used, platform::threadSeconds());
        processor.spend(now, used - before);
        std::this_thread::sleep_for(std::chrono::duration<double>(processor.secondsToWait(now)));
    }
    m_queue.abandon(); // The library cannot stop while a connection is suspended.
    MHD_run(m_daemon);
    MHD_stop_daemon(m_daemon);
}

} // namespace gravwall
