#pragma once

#include "app/control/Control.h"
#include "app/core/base/NamedPool.h"
#include "app/remote/Api.h"

#include <atomic>

namespace gravwall {

/// The routes that download a backup, and that restore one in two steps: an upload, which is answered with the list of
/// what will change, and its confirmation. Only the latest upload waits to be confirmed.
class BackupRoutes : public QObject {
public:
    BackupRoutes(Api& api, Control& control);
    Q_DISABLE_COPY_MOVE(BackupRoutes)
    ~BackupRoutes() override;

private:
    void sendExport(const Request& request, const Reply& reply);
    void takeUpload(const Request& request, const Reply& reply);
    Response offer(const UnpackedArchive& unpacked);
    Response confirm(const Request& request);
    /// The plan's lists, and an id that holds only as long as they do.
    [[nodiscard]] QJsonObject listsOf(const ImportPlan& plan) const;
    void discardWaiting();
    void discardAbandoned();
    void requireRunning() const;

    Control& m_control;
    const QString m_stateFolder = m_control.sources().stateFolder;
    std::optional<UnpackedArchive> m_waiting;
    QTimer m_lapseTimer;
    QTimer m_sweepTimer;
    std::atomic<bool> m_stopping = false;
    NamedPool m_pool{"backup"};
};

} // namespace gravwall
