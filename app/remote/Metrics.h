#pragma once

#include <QJsonObject>

namespace gravwall {

/// Figures from a status report, in Prometheus's text format.
QByteArray metricsOf(const QJsonObject& status);

} // namespace gravwall
