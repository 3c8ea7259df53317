#include "app/ui/StatusModel.h"

#include <QNetworkInterface>

namespace gravwall {

constexpr qsizetype kAddressesShown = 3;
constexpr std::ptrdiff_t kFramesInGraph = 90;

void StatusModel::refresh() {
    m_status.reset();
    emit changed();
}

const KioskStatus& StatusModel::now() const {
    return m_status ? *m_status : m_status.emplace(m_gather());
}

QString StatusModel::addresses() {
    QList<QHostAddress> all = QNetworkInterface::allAddresses();
    std::ranges::stable_sort(all, {}, &QHostAddress::protocol);
    QStringList texts;
    for (const QHostAddress& address : all) {
        if (!address.isLoopback() && (address.protocol() == QAbstractSocket::IPv4Protocol || !address.isLinkLocal())) {
            texts.append(address.toString());
        }
    }
    return texts.mid(0, kAddressesShown).join(", ");
}

QString StatusModel::engine() const {
    if (m_pacing.machine().cpuEngine) {
        return tr("CPU: %1, %2").arg(now().renderer, now().graphics);
    }
    return (now().softwareRendering ? tr("GPU, imitated in software by %1") : tr("GPU: %1")).arg(now().renderer);
}

QStringList StatusModel::messages() const {
    QStringList all = now().faults;
    for (const QString& remark : now().remarks) {
        all.append(tr("No fault, but a remark on %1").arg(remark));
    }
    return all;
}

QList<qreal> StatusModel::frameLoads() const {
    const std::deque<double>& intervals = m_pacing.stats().intervals();
    QList<qreal> loads(kFramesInGraph);
    std::transform(intervals.end() - std::min(kFramesInGraph, std::ssize(intervals)), intervals.end(), loads.begin(),
                   [this](double interval) { return interval / m_pacing.governor().frameSeconds(); });
    return loads;
}

} // namespace gravwall
