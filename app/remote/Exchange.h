#pragma once

#include "app/core/base/Errors.h"
#include "app/core/settings/Role.h"

#include <QJsonObject>
#include <QMap>

#include <functional>
#include <memory>

namespace gravwall {

class BackupFile;

// The routes whose bodies may be large.
inline const QString kPictureRoute = QStringLiteral("/api/pictures/");
inline const QString kExportRoute = QStringLiteral("/api/export");
inline const QString kRestoreRoute = QStringLiteral("/api/restore");

/// What a door asks of the wall, in the terms of HTTP, which the local socket borrows.
struct Request {
    Role role = Role::Visitor; ///< A visitor may only look.
    QByteArray method{};
    QString path{};
    QMap<QString, QString> query{};
    QByteArray body{};
    std::shared_ptr<BackupFile> file{}; ///< Holds the body instead, if that is a backup. Only HTTP brings one.

    /// Throws BadInput unless the body is a JSON object.
    [[nodiscard]] QJsonObject object() const;

    /// For the local socket: one line of JSON, with no role.
    [[nodiscard]] QByteArray toLine() const;
    static Request fromLine(const QByteArray& line, Role role);
};

struct Response {
    enum Status {
        Ok = 200,
        BadRequest = 400,
        Unauthorised = 401,
        NotAllowed = 403,
        NotFound = 404,
        WrongMethod = 405,
        Outdated = 409,
        TooLarge = 413,
        TooMany = 429,
        Broken = 500,
        Busy = 503
    };

    int status = Ok;
    QByteArray type{};
    QByteArray body{};
    QStringList remarks{}; ///< A command prints them.
    // Only HTTP sends these.
    std::shared_ptr<BackupFile> file{}; ///< Holds the body instead.
    QMap<QByteArray, QByteArray> headers{};

    static Response json(const QJsonObject& object);
    static Response error(int status, const QString& message);
    static Response error(int status, const Failure& failure);
    /// What `answer` returns, or else the error for what it throws.
    static Response of(const std::function<Response()>& answer);

    [[nodiscard]] QJsonObject object() const;
    /// Throws BadInput or Failure if it is an error.
    void require() const;

    [[nodiscard]] QJsonObject toJson() const;
    static Response fromJson(const QJsonObject& object);
};

/// A reply is called once, now or later, and on any thread.
using Reply = std::function<void(const Response&)>;

} // namespace gravwall
