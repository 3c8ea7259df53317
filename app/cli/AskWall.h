#pragma once

#include "app/cli/Command.h"
#include "app/remote/Exchange.h"

namespace gravwall {

/// Prints the answer's remarks, and throws its error. Needs an application, and the rights of the folder's owner.
Response askRunningWall(const SettingsSources& sources, const Request& request);

/// As askRunningWall. With no wall running, this process stands in for one, so that the same rules hold.
Response askWallOrFolder(const SettingsSources& sources, const Request& request);

/// As askWallOrFolder, for a command that has neither an application nor the owner's rights yet.
Response askAsOwner(const Invocation& call, const Request& request);

Request jsonRequest(const QByteArray& method, const QString& path, const QJsonObject& body);

} // namespace gravwall
