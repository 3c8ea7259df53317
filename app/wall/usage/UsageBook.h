#pragma once

#include "app/wall/usage/UsageFiles.h"
#include "app/wall/usage/UsageMeter.h"

#include <QThreadPool>
#include <QTimer>

namespace gravwall {

/// Saves what the meter counts, every so often and at the end, on a thread of its own.
class UsageBook : public QObject {
public:
    UsageBook(UsageMeter& meter, const QString& stateFolder);
    Q_DISABLE_COPY_MOVE(UsageBook)
    ~UsageBook() override;

    /// Up to this moment. `use` is called on the book's thread.
    void read(const Days& days, const std::function<void(const UsageReading&)>& use);
    /// Why the figures are not being saved, or empty.
    [[nodiscard]] const QString& fault() const { return m_fault; }

private:
    void save();

    UsageMeter& m_meter;
    UsageFiles m_files; ///< It belongs to the thread.
    QString m_fault;
    QTimer m_timer;
    QThreadPool m_thread;
};

} // namespace gravwall
