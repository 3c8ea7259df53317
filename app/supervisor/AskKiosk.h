#pragma once

#include <QJsonObject>

#include <optional>

namespace gravwall {

/// None if no kiosk answers in time. A slow one answers between two frames.
std::optional<QJsonObject> askKiosk(const QString& stateFolder, const QByteArray& request = "status",
                                    int timeoutMs = 10000);

/// Whether a kiosk has its socket open, even if it hangs.
bool kioskListens(const QString& stateFolder);

} // namespace gravwall
