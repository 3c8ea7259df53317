#pragma once

#include <cstdint>

class QProcess;

// A worker is a program of ours that does one risky job, and is watched by the thread that has started it.
namespace gravwall::platform {

struct WorkerUsage {
    double seconds = 0;      ///< Of processor time.
    std::uint64_t bytes = 0; ///< Of memory that it holds now.
};

/// Starts it with the rights that this process is using. It cannot outlive this process, and is ended in its place if
/// the machine runs out of memory.
void startWorker(QProcess& worker);

/// Gives zeros once it has ended.
WorkerUsage usageOf(const QProcess& worker);

/// Whether the system, or somebody else, has ended it.
bool wasKilled(const QProcess& worker);
bool hasCrashed(const QProcess& worker);

} // namespace gravwall::platform
