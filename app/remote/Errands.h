#pragma once

#include "app/core/platform/Platform.h"

#include <QThreadPool>

namespace gravwall {

/// Does slow work for remote clients, one job after another, and yields to the threads that draw.
class Errands {
public:
    Errands() { m_pool.setMaxThreadCount(1); }

    void run(const std::function<void()>& job) {
        m_pool.start([job] {
            platform::lowerThreadPriority();
            job();
        });
    }

private:
    QThreadPool m_pool;
};

} // namespace gravwall
