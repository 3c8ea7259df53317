#include "engine/cpu/Workers.h"

#include "engine/cpu/Stopwatch.h"

#include <hwy/base.h>
#include <hwy/cache_control.h>

#include <algorithm>

#if HWY_ARCH_X86
#include <xmmintrin.h>
#endif

namespace gravwall::cpu {
namespace {

#if HWY_ARCH_X86
class FlushToZero {
public:
    FlushToZero() { _mm_setcsr(m_before | kFlushResults | kFlushOperands); }
    Q_DISABLE_COPY_MOVE(FlushToZero)
    ~FlushToZero() { _mm_setcsr(m_before); }

private:
    static constexpr unsigned kFlushResults = 0x8000;
    static constexpr unsigned kFlushOperands = 0x40;

    unsigned m_before = _mm_getcsr();
};
#else
/// Arm takes subnormal numbers at full speed.
struct FlushToZero {};
#endif

/// About what it takes to put a thread to sleep and wake it.
constexpr std::chrono::microseconds kSpinTime(60);

/// Returns the new value.
template <typename T> T awaitChange(const std::atomic<T>& value, T before) {
    const auto until = std::chrono::steady_clock::now() + kSpinTime;
    while (value == before && std::chrono::steady_clock::now() < until) {
        hwy::Pause();
    }
    value.wait(before);
    return value;
}

} // namespace

Workers::Workers(int threads) : m_shares(std::max(threads, 1)) {
    for (int worker = 1; worker < threads; ++worker) {
        m_helpers.emplace_back(QThread::create(&Workers::help, this, worker))->start();
    }
}

Workers::~Workers() {
    m_stopping = true;
    ++m_round;
    m_round.notify_all();
    for (const auto& helper : m_helpers) {
        helper->wait();
    }
}

void Workers::help(int worker) {
    for (unsigned round = 0; !m_stopping; round = awaitChange(m_round, round)) {
        takeItems(worker);
    }
}

void Workers::run(int item, int worker) {
    try {
        (*m_task)(item, worker);
    } catch (...) {
        if (!m_failed.test_and_set()) {
            m_failure = std::current_exception();
        }
    }
}

void Workers::takeItems(int worker) {
    [[maybe_unused]] const FlushToZero flush;
    int done = 0;
    for (int turn = 0; turn < count(); ++turn) {
        const int owner = (worker + turn) % count();
        std::atomic<int>& untaken = m_shares[owner].untaken;
        for (int left = untaken > 0 ? untaken-- : 0; left > 0; left = untaken--, ++done) {
            run(startOf(owner + 1) - left, worker);
        }
    }
    if (done > 0 && (m_unfinished -= done) == 0) {
        m_unfinished.notify_all();
    }
}

void Workers::forEach(int items, const Task& task) {
    Stopwatch watch;
    m_task = &task;
    m_items = items;
    m_unfinished = items;
    for (int worker = 0; worker < count(); ++worker) {
        m_shares[worker].untaken = startOf(worker + 1) - startOf(worker);
    }
    if (items > 1) {
        ++m_round;
        m_round.notify_all();
    }
    takeItems(0);
    for (int unfinished = m_unfinished; unfinished > 0;) {
        unfinished = awaitChange(m_unfinished, unfinished);
    }
    m_sharedSeconds += watch.lap();
    if (m_failure) {
        m_failed.clear();
        std::rethrow_exception(std::exchange(m_failure, nullptr));
    }
}

} // namespace gravwall::cpu
