#include "app/ui/UsbDrive.h"

#include "app/control/Rights.h"
#include "app/control/transfer/Export.h"
#include "app/control/transfer/ImportPlan.h"
#include "app/core/base/Futures.h"
#include "app/core/base/Sync.h"
#include "app/core/settings/Labels.h"
#include "app/ui/Attempt.h"
#include "app/wall/scenery/PictureLibrary.h"

#include <QSaveFile>
#include <QScopeGuard>

namespace gravwall {
namespace {

QString exportToOneOf(const QStringList& drives, const Settings& settings, const SettingsSources& sources) {
    const auto writable =
        std::ranges::find_if(drives, [](const QString& drive) { return QFileInfo(drive).isWritable(); });
    if (writable == drives.end()) {
        throw Failure(UsbDrive::tr("The stick cannot be written to. Try another, formatted as FAT32 or exFAT."));
    }
    const QDir drive(*writable);
    const QString name = freeName(exportFileName(), [&](const QString& candidate) { return !drive.exists(candidate); });
    QSaveFile file(drive.filePath(name));
    const auto require = [&](bool worked) {
        if (!worked) {
            throw Failure(UsbDrive::tr("%1: cannot be saved: %2").arg(name, file.errorString()));
        }
    };
    require(file.open(QIODevice::WriteOnly));
    const Exported exported = exportWall(file, settings, sources);
    syncFile(file);
    require(file.commit());
    syncFolder(drive.path());
    QStringList lines{
        UsbDrive::tr("Exported %1 as %2. You can pull the stick out.").arg(summaryOf(exported.files), name)};
    if (exported.remarks.size() > 1) {
        lines.append(UsbDrive::tr("It met %1 faults. The first:").arg(exported.remarks.size()));
    }
    return (lines + exported.remarks.mid(0, 1)).join('\n');
}

} // namespace

void UsbDrive::look() {
    const auto search = []() noexcept {
        Found found{mountedUsbDrives(), {}};
        for (const QString& drive : found.drives) {
            for (const QFileInfo& file :
                 QDir(drive).entryInfoList({"*.zip", "*.tar", "*.tar.gz", "*.tgz"}, QDir::Files, QDir::Time)) {
                if (!file.fileName().startsWith('.')) {
                    found.archives.append(file.filePath());
                }
            }
        }
        return found;
    };
    if (!std::exchange(m_searching, true)) {
        m_searchPool.run(search).then(this, [this](const Found& found) noexcept {
            m_searching = false;
            if (std::exchange(m_found, found) != found) {
                emit looked();
            }
        });
    }
}

QStringList UsbDrive::archives() const {
    QStringList names = m_found.archives;
    std::ranges::transform(names, names.begin(), [](const QString& path) { return QFileInfo(path).fileName(); });
    return names;
}

QList<ImportOption> UsbDrive::parts() {
    QList<ImportOption> parts;
    for (const ImportPart& part : ImportPart::table()) {
        parts.append(ImportOption{part.word, translated(part.label), translated(part.help)});
    }
    return parts;
}

template <typename Job, typename Finish> void UsbDrive::transfer(Job job, Finish finish) {
    if (std::exchange(m_busy, true)) {
        return;
    }
    emit busyChanged();
    const auto checkedJob = [job, role = m_operation.access().role()] {
        require(role, Verb::Transfer);
        return job();
    };
    m_transferPool.run(checkedJob).then(this, [this, finish](const QFuture<std::invoke_result_t<Job>>& done) noexcept {
        if (const QString fault = attempt([&] { finish(resultOf(done)); }); !fault.isEmpty()) {
            emit finished(fault, true);
        }
        m_busy = false;
        emit busyChanged();
    });
}

void UsbDrive::exportTo() {
    transfer(std::bind_front(exportToOneOf, m_found.drives, m_control.settings(), m_control.sources()),
             [this](const QString& message) { emit finished(message, false); });
}

void UsbDrive::importFrom(const QString& archive, const QStringList& with) {
    const QString path = m_found.archives.value(archives().indexOf(archive));
    const auto unpack = [archive, path, folder = m_control.sources().stateFolder] {
        QFile file(path);
        if (path.isEmpty() || !file.open(QIODevice::ReadOnly)) {
            throw BadInput(tr("%1 cannot be read. Is the stick still plugged in?").arg(archive));
        }
        return UnpackedArchive::from(file, folder);
    };
    transfer(unpack, [this, with](const UnpackedArchive& unpacked) {
        const QScopeGuard leftovers([&] { unpacked.discard(); });
        const Role role = m_operation.access().role();
        const ImportPlan plan = m_control.importer.plan(role, unpacked, with);
        // The page cuts off what does not fit, so faults come first, and the long list of changes comes last.
        const QStringList details = m_control.importer.carryOut(role, unpacked, plan) + plan.remarks + plan.changes;
        QStringList lines{tr("Imported %1. Undo takes it back.").arg(summaryOf(plan.files))};
        if (!plan.leftOut.isEmpty()) {
            lines.append(tr("Left out, since it was not ticked: %1.").arg(plan.leftOut.join(", ")));
        }
        emit finished(lines.join('\n'), false, withLabels(details.join('\n')));
    });
}

} // namespace gravwall
