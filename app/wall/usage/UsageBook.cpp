#include "app/wall/usage/UsageBook.h"

namespace gravwall {

/// The most that a power cut loses.
constexpr std::chrono::seconds kUsageSaveInterval{30};

UsageBook::UsageBook(UsageMeter& meter, const QString& stateFolder) : m_meter(meter), m_files(stateFolder) {
    m_thread.setMaxThreadCount(1);
    connect(&m_timer, &QTimer::timeout, this, &UsageBook::save);
    m_timer.start(kUsageSaveInterval);
}

UsageBook::~UsageBook() {
    save();
    m_thread.waitForDone();
}

void UsageBook::save() {
    m_thread.start([this, settled = m_meter.takeSettled(), provisional = m_meter.provisional()] {
        const QString failure = m_files.record(settled, provisional);
        QMetaObject::invokeMethod(this, [this, failure] {
            m_fault = failure.isEmpty() ? "" : failure + "; usage is counted in memory alone";
        });
    });
}

void UsageBook::read(const Days& days, const std::function<void(const UsageReading&)>& use) {
    save();
    m_thread.start([this, days, use] { use(m_files.read(days)); });
}

} // namespace gravwall
