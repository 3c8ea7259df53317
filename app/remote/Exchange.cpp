#include "app/remote/Exchange.h"

#include "app/core/settings/Labels.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gravwall {

QJsonObject Request::object() const {
    QJsonParseError fault{};
    const QJsonDocument document = QJsonDocument::fromJson(body, &fault);
    if (!document.isObject()) {
        throw BadInput("the body must be a JSON object in UTF-8" +
                       (fault.error == QJsonParseError::NoError || body.isEmpty()
                            ? QString()
                            : QString(": %1 at byte %2").arg(fault.errorString(), QString::number(fault.offset))));
    }
    return document.object();
}

QByteArray Request::toLine() const {
    QJsonObject arguments;
    for (auto each = query.begin(); each != query.end(); ++each) {
        arguments.insert(each.key(), *each);
    }
    const QJsonObject all{{"method", QString::fromLatin1(method)},
                          {"path", path},
                          {"query", arguments},
                          {"body", QString::fromUtf8(body)}};
    return QJsonDocument(all).toJson(QJsonDocument::Compact);
}

Request Request::fromLine(const QByteArray& line, Role role) {
    const QJsonObject all = QJsonDocument::fromJson(line).object();
    Request request{.role = role,
                    .method = all["method"].toString().toLatin1(),
                    .path = all["path"].toString(),
                    .body = all["body"].toString().toUtf8()};
    const QJsonObject arguments = all["query"].toObject();
    for (auto each = arguments.begin(); each != arguments.end(); ++each) {
        request.query.insert(each.key(), each->toString());
    }
    return request;
}

Response Response::json(const QJsonObject& object) {
    return {.type = "application/json", .body = QJsonDocument(object).toJson(QJsonDocument::Compact) + "\n"};
}

Response Response::error(int status, const QString& message) {
    return error(status, Failure(message));
}

Response Response::error(int status, const Failure& failure) {
    Response response = json({{"error", failure.message()}, {"for_screen", screenMessageOf(failure)}});
    response.status = status;
    return response;
}

Response Response::of(const std::function<Response()>& answer) try {
    return answer();
} catch (const Forbidden& refusal) {
    return error(NotAllowed, refusal);
} catch (const Conflict& conflict) {
    return error(Outdated, conflict);
} catch (const BadInput& fault) {
    return error(BadRequest, fault);
} catch (const std::exception& failure) {
    return error(Broken, QString::fromUtf8(failure.what()));
}

QJsonObject Response::object() const {
    return QJsonDocument::fromJson(body).object();
}

void Response::require() const {
    if (status >= Broken) {
        throw Failure(object()["error"].toString());
    }
    if (status != Ok) {
        throw BadInput(object()["error"].toString());
    }
}

QJsonObject Response::toJson() const {
    return {{"status", status},
            {"body", QString::fromLatin1(body.toBase64())},
            {"remarks", QJsonArray::fromStringList(remarks)}};
}

Response Response::fromJson(const QJsonObject& object) {
    return {.status = object["status"].toInt(),
            .body = QByteArray::fromBase64(object["body"].toString().toLatin1()),
            .remarks = object["remarks"].toVariant().toStringList()};
}

} // namespace gravwall
