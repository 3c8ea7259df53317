#pragma once

#include <QThreadPool>

QT_BEGIN_NAMESPACE
template <typename T> class QFuture;
QT_END_NAMESPACE

namespace gravwall {

/// A pool of one thread, so its jobs run in order, and a job that hangs holds up no other kind of work. Its destructor
/// waits for the jobs. Make it the last member of its class, so that no job outlives the object.
class NamedPool : public QThreadPool {
public:
    /// Debuggers and `top` show the name as the thread's. Linux keeps 15 characters of it.
    explicit NamedPool(const char* name) {
        setObjectName(name);
        setMaxThreadCount(1);
        setExpiryTimeout(-1);
    }

    /// Calls QtConcurrent::run() on this pool. Futures.h defines it, and gives the rules for its use.
    template <typename Job> [[nodiscard]] QFuture<std::invoke_result_t<Job>> run(Job job);
};

} // namespace gravwall
