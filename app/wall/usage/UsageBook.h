#pragma once

#include "app/core/base/NamedPool.h"
#include "app/wall/usage/UsageFiles.h"
#include "app/wall/usage/UsageMeter.h"

#include <QTimer>

namespace gravwall {

/// Saves what the meter counts, every so often and at the end, on a thread of its own.
class UsageBook : public QObject {
public:
    UsageBook(UsageMeter& meter, const QString& stateFolder);
    Q_DISABLE_COPY_MOVE(UsageBook)
    ~UsageBook() override;

    /// Reads the figures of those days, up to this moment.
    [[nodiscard]] QFuture<UsageReading> read(const Days& days);
    /// Why figures are not being saved, or cannot be read. The files are checked at each save.
    [[nodiscard]] const QStringList& faults() const { return m_faults; }

private:
    void save();

    UsageMeter& m_meter;
    UsageFiles m_files; ///< Only the pool's thread uses it.
    QStringList m_faults;
    QTimer m_timer;
    NamedPool m_pool{"usage"};
};

} // namespace gravwall
