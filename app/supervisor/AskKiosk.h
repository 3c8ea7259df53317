#pragma once

#include "app/supervisor/KioskStatus.h"

#include <optional>

namespace gravwall {

/// Sends a line to the kiosk, and returns its answer unless none comes in time. A slow kiosk answers between frames.
std::optional<QJsonObject> askKiosk(const QString& stateFolder, const QByteArray& request = "status",
                                    int timeoutMs = 10000);

/// Returns nothing if no kiosk answers in time.
std::optional<KioskStatus> askStatus(const QString& stateFolder);

/// Whether a kiosk has its socket open, even if it hangs.
bool kioskListens(const QString& stateFolder);

} // namespace gravwall
