// Slow work is `m_pool.run(job).then(this, continuation)`, on a NamedPool. Include this header only in source files,
// because it is slow to compile. Four rules follow from how Qt 6.4 works:
//
// - The object must outlive the job, which its own pool ensures. A continuation that is still queued when the object is
//   destroyed is dropped. Chain no second continuation to it, since Qt would offer that one to the dead object.
// - If the job has already ended, then() runs the continuation at once. So mark the object as busy before the call.
// - Qt stores an exception in the future, where nobody may ever look. So jobs and continuations are noexcept, and an
//   unforeseen exception ends the program. A job may throw only if its continuation calls resultOf().
// - The object's own thread must not wait for the future that then() returns, which would never finish.
#pragma once

#include "app/core/base/NamedPool.h"

#include <QFuture>
#include <QtConcurrentRun>

namespace gravwall {

template <typename Job> QFuture<std::invoke_result_t<Job>> NamedPool::run(Job job) {
    // Without the cast, Qt takes the pool for a job to run on the global pool.
    return QtConcurrent::run(static_cast<QThreadPool*>(this), std::move(job));
}

/// Returns the result of a finished job, or throws what the job threw. Qt wraps any exception that is no QException.
template <typename Result> Result resultOf(const QFuture<Result>& job) try {
    return job.result();
} catch (const QUnhandledException& wrapper) {
    std::rethrow_exception(wrapper.exception());
}

} // namespace gravwall
