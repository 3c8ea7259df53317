#include "app/wall/usage/UsageBook.h"

#include "app/core/base/Futures.h"

namespace gravwall {

/// The most that a power cut loses.
constexpr std::chrono::seconds kUsageSaveInterval{30};
/// More would bury the wall's other faults.
constexpr qsizetype kMostUsageFaults = 3;

UsageBook::UsageBook(UsageMeter& meter, const QString& stateFolder) : m_meter(meter), m_files(stateFolder) {
    connect(&m_timer, &QTimer::timeout, this, &UsageBook::save);
    m_timer.start(kUsageSaveInterval);
    save();
}

UsageBook::~UsageBook() {
    save();
}

void UsageBook::save() {
    const auto record = [this, settled = m_meter.takeSettled(), provisional = m_meter.provisional()]() noexcept {
        const QString failure = m_files.record(settled, provisional);
        QStringList faults = m_files.faults();
        if (!failure.isEmpty()) {
            faults.removeAll(failure);
            faults.prepend(failure + "; usage is counted in memory alone");
        }
        return faults.mid(0, kMostUsageFaults);
    };
    m_pool.run(record).then(this, [this](const QStringList& faults) noexcept { m_faults = faults; });
}

QFuture<UsageReading> UsageBook::read(const Days& days) {
    save();
    return m_pool.run([this, days]() noexcept { return m_files.read(days); });
}

} // namespace gravwall
