#pragma once

#include "app/core/settings/Tokens.h"
#include "app/remote/Exchange.h"

namespace gravwall {

/// The first line of an HTTP request, and the headers that decide whether it gets in.
struct HttpHead {
    QByteArray method{};
    QString path{};
    QByteArray authorization{};
    QByteArray host{};
    QByteArray origin{};
    qint64 length = 0;
};

struct Admission {
    std::optional<Response> answer{}; ///< A file of the page, or a refusal. Otherwise it goes on to the wall.
    Role role = Role::Visitor;
    qint64 largestBody = 0;
    bool hasToken = false;
    bool bringsBackup = false; ///< The body goes to a BackupFile.
    bool mayBeSlow = false;    ///< A backup takes longer to pack, unpack and send than other requests may.
};

/// Decides before the body is read, and without troubling the wall.
Admission admit(const HttpHead& head, const TokenPair& tokens);

Response tooLarge(qint64 largestBody);

} // namespace gravwall
