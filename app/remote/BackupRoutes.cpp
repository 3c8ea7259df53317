#include "app/remote/BackupRoutes.h"

#include "app/control/transfer/Export.h"
#include "app/control/transfer/ImportPlan.h"
#include "app/core/base/Futures.h"
#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/Labels.h"
#include "app/remote/BackupFile.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QUrl>

namespace gravwall {
namespace {

/// How long an upload waits to be confirmed.
constexpr std::chrono::minutes kUploadLifetime{15};
constexpr std::chrono::hours kSweepInterval{1};
/// The remarks on an export travel in a header, which must stay small.
constexpr qsizetype kMostRemarksInHeader = 5;
constexpr qsizetype kLongestRemarkInHeader = 200;

/// Commands have their own way, with no such limits.
void requireFullToken(const Request& request) {
    if (request.role != Role::Network) {
        throw Forbidden("A backup takes the full token.");
    }
}

void requireSendable(qint64 bytes) {
    if (bytes > BackupFile::kMostBytes) {
        throw BadInput(QString("This wall's backup would be larger than the %1 MiB that can go over the network. "
                               "Export it to a USB stick at the wall.")
                           .arg(BackupFile::kMostBytes >> 20));
    }
}

QString forCurator(QString message, const QString& stateFolder) {
    return withLabels(message.remove(stateFolder + "/"));
}

QMap<QByteArray, QByteArray> headersOf(const Exported& exported, const QString& stateFolder) {
    QMap<QByteArray, QByteArray> headers{
        {"Content-Disposition", "attachment; filename=\"" + QUrl::toPercentEncoding(exportFileName()) + '"'}};
    QStringList lines;
    for (const QString& remark : exported.remarks.mid(0, kMostRemarksInHeader)) {
        lines.append(printable(forCurator(remark, stateFolder), kLongestRemarkInHeader));
    }
    if (exported.remarks.size() > lines.size()) {
        lines.append(QString("and %1 more").arg(exported.remarks.size() - lines.size()));
    }
    if (!lines.isEmpty()) {
        headers.insert("Gravwall-Left-Out", QUrl::toPercentEncoding(lines.join('\n')));
    }
    return headers;
}

} // namespace

BackupRoutes::BackupRoutes(Api& api, Control& control) : m_control(control) {
    api.add("GET", kExportRoute, std::bind_front(&BackupRoutes::sendExport, this));
    api.addQuick("GET", kRestoreRoute, [](const Request&) {
        return Response::json({{"largest_bytes", BackupFile::kMostBytes}});
    });
    api.add("POST", kRestoreRoute, std::bind_front(&BackupRoutes::takeUpload, this));
    api.addQuick("POST", kRestoreRoute + "/", std::bind_front(&BackupRoutes::confirm, this));

    connect(&control.importer, &Importer::wasReset, this, &BackupRoutes::discardWaiting);
    connect(&m_lapseTimer, &QTimer::timeout, this, &BackupRoutes::discardWaiting);
    connect(&m_sweepTimer, &QTimer::timeout, this, &BackupRoutes::discardAbandoned);
    m_sweepTimer.start(kSweepInterval);
    discardAbandoned();
    m_pool.start([this] { BackupFile::discardAbandoned(m_stateFolder); });
}

BackupRoutes::~BackupRoutes() {
    m_stopping = true;
    discardWaiting();
}

void BackupRoutes::requireRunning() const {
    if (m_stopping) {
        throw Failure("the wall is stopping");
    }
}

void BackupRoutes::discardAbandoned() {
    m_pool.start([this] { UnpackedArchive::discardAbandoned(m_stateFolder); });
}

void BackupRoutes::discardWaiting() {
    m_lapseTimer.stop();
    if (const std::optional<UnpackedArchive> unpacked = std::exchange(m_waiting, {})) {
        m_pool.start([unpacked] { unpacked->discard(); });
    }
}

void BackupRoutes::sendExport(const Request& request, const Reply& reply) {
    requireFullToken(request);
    // The file is made here, since that limits how many exports can wait for the pool.
    const auto pack = [this, file = std::make_shared<BackupFile>(m_stateFolder), settings = m_control.settings(),
                       sources = m_control.sources()] {
        const auto check = [&](qint64 bytesToCome) {
            requireRunning();
            requireSendable(file->size() + bytesToCome);
            file->requireRoomFor(bytesToCome);
        };
        const Exported exported =
            exportWall(*file, settings, sources, {}, {.byToken = true, .beforeEachPicture = check});
        requireSendable(file->size());
        return Response{.type = "application/zip", .file = file, .headers = headersOf(exported, m_stateFolder)};
    };
    m_pool.start([pack, reply] {
        platform::lowerThreadPriority();
        reply(Response::of(pack));
    });
}

void BackupRoutes::takeUpload(const Request& request, const Reply& reply) {
    requireFullToken(request);
    if (!request.file || request.file->pos() == 0) {
        throw BadInput("The backup is an empty file.");
    }
    discardWaiting();
    const auto unpack = [this, file = request.file] {
        platform::lowerThreadPriority();
        file->seek(0);
        return UnpackedArchive::from(*file, m_stateFolder, [this] { requireRunning(); });
    };
    m_pool.run(unpack).then(this, [this, reply](const QFuture<UnpackedArchive>& done) noexcept {
        reply(Response::of([&] { return offer(resultOf(done)); }));
    });
}

Response BackupRoutes::offer(const UnpackedArchive& unpacked) {
    discardWaiting();
    m_waiting = unpacked;
    m_lapseTimer.start(kUploadLifetime);
    return Response::json(listsOf(m_control.importer.plan(Role::Network, unpacked)));
}

QJsonObject BackupRoutes::listsOf(const ImportPlan& plan) const {
    QStringList leftOut = plan.remarks;
    if (!plan.leftOut.isEmpty()) {
        leftOut.append(QString("Only an import at the wall can bring these: %1.").arg(plan.leftOut.join(", ")));
    }
    QJsonObject lists{{"changes", QJsonArray::fromStringList(plan.changes)},
                      {"left_out", QJsonArray::fromStringList(leftOut)}};
    const QByteArray digest = QCryptographicHash::hash(QJsonDocument(lists).toJson(), QCryptographicHash::Sha256);
    lists.insert("id", m_waiting->name() + "-" + QString::fromLatin1(digest.left(8).toHex()));
    return lists;
}

Response BackupRoutes::confirm(const Request& request) {
    requireFullToken(request);
    if (!m_waiting || request.path.section('-', 0, -2) != m_waiting->name()) {
        return Response::error(Response::NotFound, "That backup is no longer waiting. Choose its file again.");
    }
    const ImportPlan plan = m_control.importer.plan(request.role, *m_waiting);
    QJsonObject lists = listsOf(plan);
    if (lists["id"] != request.path) {
        // The new lists and their id go with the refusal, so that the backup need not be sent again.
        const Response refusal = Response::error(
            Response::Outdated, "The wall has changed since this list was made, so nothing was restored.");
        const QJsonObject words = refusal.object();
        for (auto word = words.begin(); word != words.end(); ++word) {
            lists.insert(word.key(), *word);
        }
        return {.status = refusal.status, .type = refusal.type, .body = Response::json(lists).body};
    }
    const QScopeGuard leftovers([&] { discardWaiting(); });
    m_control.importer.carryOut(request.role, *m_waiting, plan);
    lists.remove("id");
    return Response::json(lists);
}

} // namespace gravwall
