#pragma once

#include "app/core/settings/OperatorFile.h"
#include "app/remote/Exchange.h"

namespace gravwall {

// Both print the answer's remarks, and throw its error. They need an application, and the rights of the folder's owner.

Response askRunningWall(const SettingsSources& sources, const Request& request);

/// With no wall running, this process stands in for one, so that the same rules hold.
Response askWallOrFolder(const SettingsSources& sources, const Request& request);

Request jsonRequest(const QByteArray& method, const QString& path, const QJsonObject& body);

} // namespace gravwall
