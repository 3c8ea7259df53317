#include "app/transfer/LastImport.h"

#include "app/base/Errors.h"
#include "app/base/Sync.h"
#include "app/settings/SettingsFile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gravwall {
namespace {

const char* const kRecord = "record.json";
constexpr qint64 kLargestRecord = qint64{16} << 20;

void moveFile(const QString& from, const QString& to) {
    QDir().mkpath(QFileInfo(to).path());
    if (QFile file(from); !file.rename(to)) {
        throw Failure(QString("%1: cannot be put in place: %2").arg(to, file.errorString()));
    }
}

QString tomlOf(const Choices& choices) {
    SettingsFile file;
    file.setChoices(choices);
    return QString::fromUtf8(file.toToml({}));
}

} // namespace

std::optional<LastImport::Record> LastImport::record() const try {
    const QString path = m_kept.filePath(kRecord);
    const QJsonObject stored = QJsonDocument::fromJson(FileContents::of(path, kLargestRecord).require()).object();
    if (!stored.contains("before")) {
        return std::nullopt;
    }
    const auto choices = [&](const char* key) {
        return SettingsFile::parse(stored[key].toString().toUtf8(), path).choices();
    };
    Record found{choices("before"), choices("after"), stored["added"].toVariant().toStringList(),
                 stored["replaced"].toVariant().toStringList(),
                 QDateTime::fromString(stored["time"].toString(), Qt::ISODate)};
    for (const QString& name : found.added + found.replaced) {
        if (QDir::isAbsolutePath(name) || name.split('/').contains("..")) {
            return std::nullopt;
        }
    }
    return found;
} catch (const BadInput&) {
    return std::nullopt;
}

void LastImport::write(const Record& record) const {
    const QJsonObject stored{{"format", 1},
                             {"before", tomlOf(record.before)},
                             {"after", tomlOf(record.after)},
                             {"added", QJsonArray::fromStringList(record.added)},
                             {"replaced", QJsonArray::fromStringList(record.replaced)},
                             {"time", record.time.toString(Qt::ISODate)}};
    writeDurably(m_kept.filePath(kRecord), QJsonDocument(stored).toJson());
}

void LastImport::make(const Unpacked& unpacked, const QStringList& dropped, const Choices& before,
                      const Choices& after) const {
    const QStringList files = unpacked.files();
    Record record{before, after, {}, dropped, QDateTime::currentDateTimeUtc()};
    for (const QString& name : files) {
        const QFileInfo there(m_state, name);
        (there.exists() || there.isSymLink() ? record.replaced : record.added).append(name);
    }
    QDir(m_kept).removeRecursively();
    write(record); // First, so that an import that a power cut breaks off can be undone too.
    try {
        for (const QString& name : record.replaced) {
            moveFile(m_state.filePath(name), m_kept.filePath(name));
        }
        for (const QString& name : files) {
            moveFile(unpacked.pathOf(name), m_state.filePath(name));
        }
    } catch (const Failure&) {
        undo(record);
        throw;
    }
    syncFolder(m_state.path());
}

void LastImport::undo(const Record& record) const {
    for (const QString& name : record.added) {
        QFile::remove(m_state.filePath(name));
        if (name.count('/') > 1) {
            m_state.rmdir(QFileInfo(name).path()); // If it is empty now.
        }
    }
    for (const QString& name : record.replaced) {
        if (const QFileInfo kept(m_kept, name); kept.exists() || kept.isSymLink()) {
            QFile::remove(m_state.filePath(name));
            moveFile(kept.filePath(), m_state.filePath(name));
        }
    }
    QDir(m_kept).removeRecursively();
    syncFolder(m_state.path());
}

} // namespace gravwall
