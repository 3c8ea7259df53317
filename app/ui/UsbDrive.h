#pragma once

#include "app/control/Operation.h"
#include "app/core/base/NamedPool.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// Exports to a USB stick, and imports from one, on other threads.
class UsbDrive : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.usbDrive.")
    Q_PROPERTY(bool present READ present NOTIFY looked)
    /// The names of those at its top, the newest first.
    Q_PROPERTY(QStringList archives READ archives NOTIFY looked)
    Q_PROPERTY(bool busy READ busy NOTIFY busyChanged)
    /// What an import brings only with a tick. Each has a word, a label and a help. The last stands for all.
    Q_PROPERTY(QVariantList parts READ parts CONSTANT)

public:
    explicit UsbDrive(Operation& operation) : m_operation(operation) {}

    Q_INVOKABLE void look();
    // Each ends with finished().
    Q_INVOKABLE void exportTo();
    /// `with` holds the words of the parts that are ticked.
    Q_INVOKABLE void importFrom(const QString& archive, const QStringList& with);

    [[nodiscard]] bool present() const { return !m_found.sticks.isEmpty(); }
    [[nodiscard]] QStringList archives() const;
    [[nodiscard]] bool busy() const { return m_busy; }
    [[nodiscard]] static QVariantList parts();

signals:
    void looked();
    void busyChanged();
    void finished(const QString& message, bool failed);

private:
    struct Found {
        QStringList sticks;
        QStringList archives; ///< Paths.

        bool operator==(const Found&) const = default;
    };

    /// Runs `job` on the pool, and then `finish` on this thread with the job's result. `finish` emits finished().
    /// Either may throw Failure instead.
    template <typename Job, typename Finish> void transfer(Job job, Finish finish);

    Operation& m_operation;
    Control& m_control = m_operation.control();
    Found m_found;
    bool m_searching = false;
    bool m_busy = false;
    NamedPool m_searchPool{"usb search"};
    NamedPool m_transferPool{"usb transfer"};
};

} // namespace gravwall
