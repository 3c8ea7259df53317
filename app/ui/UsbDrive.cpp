#include "app/ui/UsbDrive.h"

#include "app/control/Rights.h"
#include "app/control/transfer/Export.h"
#include "app/control/transfer/ImportPlan.h"
#include "app/core/base/Sync.h"
#include "app/ui/Attempt.h"
#include "app/wall/scenery/PictureLibrary.h"

#include <QSaveFile>

namespace gravwall {
namespace {

QString exportToOneOf(const QStringList& sticks, const Settings& settings, const SettingsSources& sources) {
    const auto writable =
        std::ranges::find_if(sticks, [](const QString& stick) { return QFileInfo(stick).isWritable(); });
    if (writable == sticks.end()) {
        throw Failure(UsbDrive::tr("The stick cannot be written to. Try another, formatted as FAT32 or exFAT."));
    }
    const QDir stick(*writable);
    const QString wanted = QString("gravwall-%1-%2.zip")
                               .arg(plainName(QSysInfo::machineHostName()), QDate::currentDate().toString(Qt::ISODate));
    const QString name = freeName(wanted, [&](const QString& candidate) { return !stick.exists(candidate); });
    QSaveFile file(stick.filePath(name));
    const auto require = [&](bool worked) {
        if (!worked) {
            throw Failure(UsbDrive::tr("%1: cannot be saved: %2").arg(name, file.errorString()));
        }
    };
    require(file.open(QIODevice::WriteOnly));
    const Exported exported = exportWall(file, settings, sources);
    syncFile(file);
    require(file.commit());
    syncFolder(stick.path());
    QStringList lines{
        UsbDrive::tr("Exported %1 as %2. You can pull the stick out.").arg(summaryOf(exported.files), name)};
    if (exported.remarks.size() > 1) {
        lines.append(UsbDrive::tr("It met %1 faults. The first:").arg(exported.remarks.size()));
    }
    return (lines + exported.remarks.mid(0, 1)).join('\n');
}

} // namespace

void UsbDrive::look() {
    const auto search = [] {
        Found found{mountedUsbDrives(), {}};
        for (const QString& stick : found.sticks) {
            for (const QFileInfo& file :
                 QDir(stick).entryInfoList({"*.zip", "*.tar", "*.tar.gz", "*.tgz"}, QDir::Files, QDir::Time)) {
                if (!file.fileName().startsWith('.')) {
                    found.archives.append(file.filePath());
                }
            }
        }
        return found;
    };
    if (!m_looker.busy()) {
        m_looker.run(search, [this](const Found& found) {
            if (found != m_found) {
                m_found = found;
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

QVariantList UsbDrive::parts() {
    QVariantList parts;
    for (const ImportPart& part : ImportPart::table()) {
        parts.append(
            QVariantMap{{"word", part.word}, {"label", translated(part.label)}, {"help", translated(part.help)}});
    }
    return parts;
}

void UsbDrive::start(const std::function<std::function<QString()>()>& work) {
    if (busy()) {
        return;
    }
    m_worker.run(
        [work, role = m_operation.access().role()] {
            std::function<QString()> rest;
            const QString fault = attempt([&] {
                require(role, Verb::Transfer);
                rest = work();
            });
            return std::pair(rest, fault);
        },
        [this](const std::pair<std::function<QString()>, QString>& done) {
            QString message;
            const QString fault = done.first ? attempt([&] { message = done.first(); }) : done.second;
            emit busyChanged();
            emit finished(fault + message, !fault.isEmpty());
        });
    emit busyChanged();
}

void UsbDrive::exportTo() {
    start([sticks = m_found.sticks, settings = m_control.settings(), sources = m_control.sources()] {
        return [message = exportToOneOf(sticks, settings, sources)] { return message; };
    });
}

void UsbDrive::importFrom(const QString& archive, const QStringList& with) {
    const QString path = m_found.archives.value(archives().indexOf(archive));
    start([this, archive, with, path, folder = m_control.sources().stateFolder] {
        QFile file(path);
        if (path.isEmpty() || !file.open(QIODevice::ReadOnly)) {
            throw BadInput(tr("%1 cannot be read. Is the stick still plugged in?").arg(archive));
        }
        return [this, with, unpacked = UnpackedArchive::from(file, folder)] {
            const ImportPlan plan = ImportPlan::of(unpacked, m_control.settings(), with);
            m_control.importer.import(m_operation.access().role(), unpacked, with);
            QStringList lines{tr("Imported %1. Undo takes it back.").arg(summaryOf(plan.files))};
            if (!plan.leftOut.isEmpty()) {
                lines.append(tr("Left out, since it was not ticked: %1.").arg(plan.leftOut.join(", ")));
            }
            return lines.join('\n');
        };
    });
}

} // namespace gravwall
