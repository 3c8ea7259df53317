#include "app/remote/HttpGate.h"

#include "app/core/settings/SettingsFile.h"
#include "app/remote/BackupFile.h"
#include "app/wall/scenery/PictureFile.h"

#include <QDir>

namespace gravwall {
namespace {

/// The page's files by path. They hold nothing of this wall, and so need no token.
const QMap<QString, Response>& pageFiles() {
    static const QMap<QString, Response> files = [] {
        const QMap<QString, QByteArray> types{{"html", "text/html; charset=utf-8"},
                                              {"css", "text/css; charset=utf-8"},
                                              {"js", "text/javascript; charset=utf-8"},
                                              {"svg", "image/svg+xml"},
                                              {"yaml", "text/plain; charset=utf-8"}};
        QMap<QString, Response> all;
        for (const QFileInfo& file : QDir(":/web").entryInfoList(QDir::Files)) {
            all.insert(file.fileName() == "index.html" ? "/" : "/" + file.fileName(),
                       {.type = types[file.suffix()], .body = readFile(file.filePath(), kMaxSettingsBytes)});
        }
        return all;
    }();
    return files;
}

/// A browser names the page that makes a request. Other clients name none.
bool comesFromElsewhere(const HttpHead& head) {
    const QByteArray origin = head.origin.toLower();
    return !origin.isEmpty() && origin != "http://" + head.host.toLower() && origin != "https://" + head.host.toLower();
}

qint64 largestBodyOf(const HttpHead& head) {
    if (head.method == "POST" && head.path == kRestoreRoute) {
        return BackupFile::kMostBytes;
    }
    return head.method == "POST" && head.path.startsWith(kPictureRoute) ? kMaxPictureBytes : kMaxSettingsBytes;
}

} // namespace

Response tooLarge(qint64 largestBody) {
    return Response::error(Response::TooLarge,
                           QString("the body is larger than the limit of %1 MiB").arg(largestBody >> 20));
}

Admission admit(const HttpHead& head, const TokenPair& tokens) {
    if (head.method == "GET" && pageFiles().contains(head.path)) {
        return {.answer = pageFiles()[head.path]};
    }
    const QByteArrayList words = head.authorization.simplified().split(' ');
    const std::optional<TokenKind> kind =
        words.size() == 2 && words[0].toLower() == "bearer" ? tokens.kindOf(words[1]) : std::nullopt;
    if (!kind) {
        return {
            .answer = Response::error(
                Response::Unauthorised,
                "this needs the header `Authorization: Bearer TOKEN`, with the token that `gravwall token` prints")};
    }
    Admission admission{.role = kind == TokenKind::Full ? Role::Network : Role::Visitor,
                        .largestBody = largestBodyOf(head),
                        .hasToken = true,
                        .bringsBackup = head.method == "POST" && head.path == kRestoreRoute,
                        .mayBeSlow =
                            kind == TokenKind::Full && (head.path == kRestoreRoute || head.path == kExportRoute)};
    if (comesFromElsewhere(head)) {
        admission.answer = Response::error(Response::NotAllowed, "only the wall's own page may use it from a browser");
    } else if (head.method != "GET" && kind == TokenKind::ReadOnly) {
        admission.answer = Response::error(Response::NotAllowed, "this token is read-only");
    } else if (head.length > admission.largestBody) {
        admission.answer = tooLarge(admission.largestBody);
    }
    return admission;
}

} // namespace gravwall
