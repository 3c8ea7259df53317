#pragma once

#include "app/control/Operation.h"
#include "app/core/base/NamedPool.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// A part of an archive that an import brings only if it is ticked.
struct ImportOption {
    Q_GADGET
    QML_VALUE_TYPE(importOption)
    Q_PROPERTY(QString word MEMBER word CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString help MEMBER help CONSTANT)

public:
    QString word;
    QString label;
    QString help;
};

/// Exports to a USB drive, and imports from one, on other threads.
class UsbDrive : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.usbDrive.")
    Q_PROPERTY(bool present READ present NOTIFY looked)
    /// The names of the archives in the drive's top folder, the newest first.
    Q_PROPERTY(QStringList archives READ archives NOTIFY looked)
    Q_PROPERTY(bool busy READ busy NOTIFY busyChanged)
    /// The last part stands for all the others too.
    Q_PROPERTY(QList<gravwall::ImportOption> parts READ parts CONSTANT)

public:
    explicit UsbDrive(Operation& operation) : m_operation(operation) {}

    /// Brings `present` and `archives` up to date.
    Q_INVOKABLE void look();
    Q_INVOKABLE void exportTo();
    /// `with` holds the words of the parts that are ticked.
    Q_INVOKABLE void importFrom(const QString& archive, const QStringList& with);

    [[nodiscard]] bool present() const { return !m_found.drives.isEmpty(); }
    [[nodiscard]] QStringList archives() const;
    [[nodiscard]] bool busy() const { return m_busy; }
    [[nodiscard]] static QList<ImportOption> parts();

signals:
    void looked();
    void busyChanged();
    /// Emitted at the end of an export or an import. `details` has one message a line, the most urgent first.
    void finished(const QString& message, bool failed, const QString& details = {});

private:
    struct Found {
        QStringList drives;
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
