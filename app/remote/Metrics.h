#pragma once

#include "app/supervisor/KioskStatus.h"

namespace gravwall {

/// Returns the figures of a status in Prometheus's text format.
QByteArray metricsOf(const KioskStatus& status);

} // namespace gravwall
