#pragma once

#include <QThread>

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

namespace gravwall::cpu {

/// Shares work among the calling thread and helpers of its own. It takes no lock. The helpers stay awake across the
/// short gaps between the passes of a frame, so they are woken once a frame and not once a pass.
class Workers {
public:
    /// `worker` is below count(), and no two calls that run at once have the same.
    using Task = std::function<void(int item, int worker)>;

    explicit Workers(int threads);
    Q_DISABLE_COPY_MOVE(Workers)
    ~Workers();

    /// Runs the task once for each item, and returns when all are done. Passes on what a task throws.
    /// An item mostly goes to the same worker as last time, whose cache may still hold its data.
    /// Tasks round the tiniest numbers to zero, as a GPU does: every fading value ends among them, and many processors
    /// take a hundred times as long over those.
    void forEach(int items, const Task& task);

    [[nodiscard]] int count() const { return static_cast<int>(m_shares.size()); }
    /// All the time that forEach has taken so far.
    [[nodiscard]] double sharedSeconds() const { return m_sharedSeconds; }

private:
    /// A worker's own run of the items. It helps with the others' when that is done.
    struct alignas(64) Share {
        std::atomic<int> untaken{0};
    };

    /// The first item of a worker's share.
    [[nodiscard]] int startOf(int worker) const { return static_cast<int>(std::int64_t{m_items} * worker / count()); }
    void run(int item, int worker);
    void help(int worker);
    void takeItems(int worker);

    // A helper reads these two only once it has taken an item, so one that wakes late keeps nobody waiting.
    const Task* m_task = nullptr;
    int m_items = 0;
    std::vector<Share> m_shares; ///< One for each worker.
    std::atomic<int> m_unfinished{0};
    std::atomic<unsigned> m_round{0}; ///< Counts the calls of forEach, and may wrap.
    std::atomic<bool> m_stopping{false};
    std::atomic_flag m_failed;
    std::exception_ptr m_failure;
    double m_sharedSeconds = 0;
    std::vector<std::unique_ptr<QThread>> m_helpers;
};

} // namespace gravwall::cpu
