#include "app/transfer/LastImport.h"

#include "app/base/Errors.h"
#include "app/base/Sync.h"
#include "app/settings/SettingsFile.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gravwall {
namespace {

const char* const kRecord = "record.json";
constexpr qint64 kLargestRecord = qint64{16} << 20;

bool isThere(const QFileInfo& file) {
    return file.exists() || file.isSymLink();
}

/// Unlike stampOf(), it outlasts a rename.
QString lastingStampOf(const QFileInfo& file) {
    return isThere(file) ? QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) : QString();
}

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

QByteArray jsonOf(const LastImport::Record& record) {
    QJsonObject files;
    for (auto file = record.files.begin(); file != record.files.end(); ++file) {
        files.insert(file.key(), *file);
    }
    const QJsonObject all{{"format", 1},
                          {"before", tomlOf(record.before)},
                          {"after", tomlOf(record.after)},
                          {"files", files},
                          {"time", record.time.toString(Qt::ISODate)}};
    return QJsonDocument(all).toJson();
}

} // namespace

QList<int> LastImport::numbers() const {
    QList<int> found;
    for (const QString& name : QDir(m_all.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (QFileInfo::exists(folderOf(name.toInt()).filePath(kRecord))) {
            found.append(name.toInt());
        }
    }
    std::ranges::sort(found);
    return found;
}

std::optional<LastImport::Record> LastImport::record() const try {
    const QString path = latest().filePath(kRecord);
    const QJsonObject stored = QJsonDocument::fromJson(FileContents::of(path, kLargestRecord).require()).object();
    if (!stored.contains("before")) {
        return std::nullopt;
    }
    const auto choices = [&](const char* key) {
        return SettingsFile::parse(stored[key].toString().toUtf8(), path).choices();
    };
    Record found{
        choices("before"), choices("after"), {}, QDateTime::fromString(stored["time"].toString(), Qt::ISODate)};
    for (const QString& name : stored["files"].toObject().keys()) {
        if (QDir::isRelativePath(name) && !name.split('/').contains("..")) {
            found.files.insert(name, stored["files"][name].toString());
        }
    }
    return found;
} catch (const BadInput&) {
    return std::nullopt;
}

void LastImport::make(const Unpacked& unpacked, const QStringList& dropped, const Choices& before,
                      const Choices& after) const {
    const QStringList brought = unpacked.files();
    Record record{before, after, {}, QDateTime::currentDateTimeUtc()};
    for (const QString& name : brought + dropped) {
        record.files.insert(name, lastingStampOf(QFileInfo(unpacked.pathOf(name))));
    }
    const QList<int> earlier = numbers();
    QDir kept = folderOf(earlier.isEmpty() ? 1 : earlier.back() + 1);
    kept.removeRecursively();
    // First, so that an import that a power cut breaks off can be undone too.
    writeDurably(kept.filePath(kRecord), jsonOf(record));
    try {
        for (const QString& name : brought + dropped) {
            if (isThere(QFileInfo(m_state, name))) {
                moveFile(m_state.filePath(name), kept.filePath(name));
            }
            if (brought.contains(name)) {
                moveFile(unpacked.pathOf(name), m_state.filePath(name));
            }
        }
    } catch (const Failure&) {
        std::ignore = undo(record, {});
        throw;
    }
    syncFolder(m_state.path());
    for (qsizetype index = 0; index + kMostKept <= earlier.size(); ++index) {
        folderOf(earlier[index]).removeRecursively();
    }
}

QStringList LastImport::undo(const Record& record, const QStringList& inUse) const {
    QDir kept = latest();
    QStringList left;
    for (auto file = record.files.begin(); file != record.files.end(); ++file) {
        const QString& name = file.key();
        const QFileInfo now(m_state, name);
        const QFileInfo predecessor(kept, name);
        // A PIN that has been removed since must not come back. For a picture that does no harm.
        const bool isChanged = lastingStampOf(now) != *file && (isThere(now) || name == StateFolder::kPin);
        const auto isNeeded = [&](const QString& used) { return (name + "/").startsWith(used + "/"); };
        if (isChanged || (!isThere(predecessor) && std::ranges::any_of(inUse, isNeeded))) {
            left.append(name);
            continue;
        }
        QFile::remove(now.filePath());
        if (isThere(predecessor)) {
            moveFile(predecessor.filePath(), now.filePath());
        } else if (name.count('/') > 1) {
            m_state.rmdir(QFileInfo(name).path()); // If it is empty now.
        }
    }
    kept.removeRecursively();
    m_state.rmdir(m_all.dirName());
    syncFolder(m_state.path());
    return left;
}

} // namespace gravwall
