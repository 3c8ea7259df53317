#include "app/wall/usage/UsageBook.h"

#include "app/core/base/Futures.h"

namespace gravwall {

/// The most that a power cut loses.
constexpr std::chrono::seconds kUsageSaveInterval{30};

UsageBook::UsageBook(UsageMeter& meter, const QString& stateFolder) : m_meter(meter), m_files(stateFolder) {
    connect(&m_timer, &QTimer::timeout, this, &UsageBook::save);
    m_timer.start(kUsageSaveInterval);
}

UsageBook::~UsageBook() {
    save();
}

void UsageBook::save() {
    const auto record = [this, settled = m_meter.takeSettled(), provisional = m_meter.provisional()]() noexcept {
        return m_files.record(settled, provisional);
    };
    m_pool.run(record).then(this, [this](const QString& failure) noexcept {
        m_fault = failure.isEmpty() ? "" : failure + "; usage is counted in memory alone";
    });
}

QFuture<UsageReading> UsageBook::read(const Days& days) {
    save();
    return m_pool.run([this, days]() noexcept { return m_files.read(days); });
}

} // namespace gravwall
