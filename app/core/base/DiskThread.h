#pragma once

#include <QCoreApplication>
#include <QThreadPool>

#include <chrono>

namespace gravwall {

/// A file has stood still when two looks at it, this far apart, agree.
inline constexpr std::chrono::milliseconds kPollInterval{250};

/// Waits for the disk, so that the thread that takes touches does not have to. One job runs at a time.
class DiskThread : public QObject {
public:
    DiskThread() {
        m_pool.setMaxThreadCount(1);
        m_pool.setExpiryTimeout(-1);
    }

    /// Runs `work` there, and then hands its result to `use` here. Call it only while not busy.
    template <typename Work, typename Use> void run(Work work, Use use) {
        m_busy = true;
        m_pool.start([this, work, use] {
            const auto deliver = [this, use, result = work()] {
                m_busy = false;
                use(result);
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

    [[nodiscard]] bool busy() const { return m_busy; }

    /// Waits for the job, and for any that its result starts.
    void finish() {
        while (m_busy) {
            m_pool.waitForDone();
            QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
        }
    }

private:
    bool m_busy = false;
    QThreadPool m_pool;
};

} // namespace gravwall
