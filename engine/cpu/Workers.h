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
    /// Tasks round the tiniest numbers to zero, as a GPU does: every fading value ends among them, and many processors
    /// take a hundred times as long over those.
    void forEach(int items, const Task& task);

    [[nodiscard]] int count() const { return static_cast<int>(m_helpers.size()) + 1; }
    /// All the time that forEach has taken so far.
    [[nodiscard]] double sharedSeconds() const { return m_sharedSeconds; }

private:
    void help(int worker);
    void takeItems(int worker);

    // A helper reads these two only once it has taken an item, so one that wakes late keeps nobody waiting.
    const Task* m_task = nullptr;
    int m_items = 0;
    std::atomic<int> m_untaken{0};
    std::atomic<int> m_unfinished{0};
    std::atomic<unsigned> m_round{0}; ///< Counts the calls of forEach, and may wrap.
    std::atomic<bool> m_stopping{false};
    std::atomic_flag m_failed;
    std::exception_ptr m_failure;
    double m_sharedSeconds = 0;
    std::vector<std::unique_ptr<QThread>> m_helpers;
};

} // namespace gravwall::cpu
