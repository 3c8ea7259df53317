#include "app/control/transfer/LastImport.h"

#include "app/control/transfer/ImportPlan.h"
#include "app/core/base/Errors.h"
#include "app/core/base/StagedWork.h"
#include "app/core/settings/SettingsFile.h"
#include "app/wall/scenery/PictureLibrary.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gravwall {
namespace {

const char* const kAllImports = "before-import";
const char* const kRecord = "record.json";
const char* const kReceipt = "before-import/undone.txt";
constexpr qint64 kLargestRecord = qint64{16} << 20;

QString folderOf(int number) {
    return QString("%1/%2/").arg(kAllImports).arg(number);
}

/// The other files of an import, such as the PIN, are like settings: a later one supersedes an earlier.
bool isPictureOrPreset(const QString& name) {
    return name.startsWith("pictures/") || name.startsWith("presets/");
}

/// The file also counts wrong tries, and so changes although the PINs in it do not.
QString digestOfPins(const QString& path) {
    const QJsonObject pins = QJsonDocument::fromJson(FileContents::of(path, kMaxSettingsBytes).bytes).object();
    const QString hashes = pins["hash"].toString() + pins["staff"]["hash"].toString();
    return QCryptographicHash::hash(hashes.toUtf8(), QCryptographicHash::Sha256).toHex();
}

QString tomlOf(const Choices& choices) {
    SettingsFile file;
    file.setChoices(choices);
    return QString::fromUtf8(file.toToml({}));
}

QByteArray jsonOf(const LastImport::Record& record) {
    QJsonObject files;
    for (auto file = record.files.begin(); file != record.files.end(); ++file) {
        files.insert(file.key(), file->text());
    }
    const QJsonObject all{{"format", 1},
                          {"before", tomlOf(record.before)},
                          {"after", tomlOf(record.after)},
                          {"files", files},
                          {"pin", record.pinDigest},
                          {"by_token", record.byToken},
                          {"uses_before", QJsonArray::fromStringList(record.usesBefore)},
                          {"time", record.time.toString(Qt::ISODate)}};
    return QJsonDocument(all).toJson();
}

/// Moves `from` to kept/NAME, or to a name like it, and returns that path.
QString keep(StagedWork& work, const QDir& state, const QString& from, const QString& name) {
    const QString kept =
        freeName(LastImport::kKept + ("/" + name), [&](const QString& each) { return !work.willHold(each); });
    work.move(from, kept);
    return state.filePath(kept);
}

QString keepOriginal(StagedWork& work, const QDir& state, const QString& folder, const QString& name) {
    return QCoreApplication::translate("LastImport",
                                       "the %1 from before an import cannot go back to its place, and is kept as %2")
        .arg(name, keep(work, state, folder + name, name));
}

/// Decides what becomes of each file of one import when it is undone.
class UndoPlanner {
    Q_DECLARE_TR_FUNCTIONS(LastImport)

public:
    UndoPlanner(const QDir& state, QString originals, const LastImport::Record& record, const Uses& uses)
        : m_state(state), m_originals(std::move(originals)), m_record(record) {
        findUnchanged();
        for (const QString& name : record.files.keys()) {
            if (hasOriginal(name)) {
                m_namesakes.insert(name, name.startsWith("presets/") ? namesakeOfPreset(name, uses.presets) : name);
            }
        }
        spare(uses.ofPresets());
        spare(uses.ofPictures(m_leaving));
    }

    QStringList stage(StagedWork& work) const {
        QStringList messages;
        for (const QString& name : m_record.files.keys()) {
            if (stays(name)) {
                messages.append(tr("%1 stays as it is: it has been changed or put to use since the import").arg(name));
            } else if (m_unsure.contains(name) && isPictureOrPreset(name)) {
                messages.append(tr("the imported %1 may have been changed since, and is kept as %2")
                                    .arg(name, keep(work, m_state, name, name)));
            } else {
                work.remove(name);
            }
            if (!hasOriginal(name)) {
                continue;
            }
            if (!stays(name) && !stays(m_namesakes[name])) {
                work.move(m_originals + name, name);
            } else if (isPictureOrPreset(name)) {
                messages.append(keepOriginal(work, m_state, m_originals, name));
            }
        }
        work.remove(QDir::cleanPath(m_originals));
        return messages;
    }

private:
    [[nodiscard]] bool hasOriginal(const QString& name) const { return isThere(m_state.filePath(m_originals + name)); }

    /// A PIN or a token that has been removed since stays removed. For a picture, coming back does no harm.
    [[nodiscard]] bool stays(const QString& name) const {
        return !name.isEmpty() && !m_leaving.contains(name) &&
               (isThere(m_state.filePath(name)) || !isPictureOrPreset(name));
    }

    void findUnchanged() {
        qsizetype brought = 0;
        QSet<QString> unsure;
        for (auto file = m_record.files.begin(); file != m_record.files.end(); ++file) {
            const QString path = m_state.filePath(file.key());
            brought += file->size < 0 ? 0 : 1;
            if (file->matches(path) || (file.key() == StateFolder::kPin && digestOfPins(path) == m_record.pinDigest)) {
                m_leaving.insert(file.key());
            } else if (!file->crc && file->fitsSize(path)) {
                unsure.insert(file.key());
            }
        }
        // With no CRC, another time means a change, unless most have one: then the folder has been copied.
        if (2 * m_leaving.size() < brought) {
            m_unsure = unsure;
            m_leaving += unsure;
        }
    }

    [[nodiscard]] QString namesakeOfPreset(const QString& name, const Presets& presets) const try {
        const QString path = m_state.filePath(m_originals + name);
        const Preset* preset = presets.find(Presets::nameIn(readFile(path, kMaxSettingsBytes), path));
        return preset == nullptr || preset->builtIn ? QString() : preset->file;
    } catch (const BadInput&) {
        return {};
    }

    /// Lets the files stay that these new uses need, and that no original stands in for.
    void spare(QMultiMap<QString, QString> uses) {
        for (const QString& old : m_record.usesBefore) {
            uses.remove(old);
        }
        const QSet<QString> used(uses.cbegin(), uses.cend());
        const QSet<QString> replaced(m_namesakes.cbegin(), m_namesakes.cend());
        m_leaving.removeIf([&](const QString& name) {
            return !replaced.contains(name) && (used.contains(name) || used.contains(name.section('/', 0, -2)));
        });
    }

    QDir m_state;
    QString m_originals;
    const LastImport::Record& m_record;
    QSet<QString> m_leaving;
    QSet<QString> m_unsure; ///< Files whose contents cannot be compared, and count as unchanged.
    /// For each original, the wall's file that now answers to its name, or nothing.
    QMap<QString, QString> m_namesakes;
};

} // namespace

QList<int> LastImport::numbers() const {
    QList<int> found;
    for (const QString& name : QDir(m_state.filePath(kAllImports)).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (name == QString::number(name.toInt())) {
            found.append(name.toInt());
        }
    }
    std::ranges::sort(found);
    return found;
}

QList<int> LastImport::recorded() const {
    QList<int> found = numbers();
    found.removeIf([&](int number) { return !m_state.exists(folderOf(number) + kRecord); });
    return found;
}

std::optional<LastImport::Record> LastImport::record() const {
    const QList<int> all = recorded();
    return all.isEmpty() ? std::nullopt : recordOf(all.back());
}

std::optional<LastImport::Record> LastImport::recordOf(int number) const try {
    const QString path = m_state.filePath(folderOf(number) + kRecord);
    const QJsonObject stored = QJsonDocument::fromJson(FileContents::of(path, kLargestRecord).require()).object();
    if (!stored.contains("before")) {
        return std::nullopt;
    }
    const auto choices = [&](const char* key) {
        return SettingsFile::parse(stored[key].toString().toUtf8(), path).choices();
    };
    Record found{.before = choices("before"),
                 .after = choices("after"),
                 .usesBefore = stored["uses_before"].toVariant().toStringList(),
                 .time = QDateTime::fromString(stored["time"].toString(), Qt::ISODate),
                 .pinDigest = stored["pin"].toString(),
                 .byToken = stored["by_token"].toBool()};
    const QJsonObject files = stored["files"].toObject();
    for (const QString& name : files.keys()) {
        if (!name.isEmpty() && QDir::isRelativePath(name) && !name.split('/').contains("..")) {
            found.files.insert(name, Fingerprint::parse(files[name].toString()));
        }
    }
    return found;
} catch (const BadInput&) {
    return std::nullopt;
}

QStringList LastImport::stageImport(StagedWork& work, const UnpackedArchive& unpacked, const ImportPlan& plan,
                                    const Uses& now) const {
    const QStringList& files = plan.files;
    const QStringList all = unpacked.files();
    const QSet<QString> leftOut = QSet(all.begin(), all.end()) - QSet(files.begin(), files.end());
    Record record{.before = now.settings.saved,
                  .after = plan.choices,
                  .usesBefore = (now.ofPresets() + now.ofPictures()).uniqueKeys(),
                  .time = QDateTime::currentDateTimeUtc(),
                  .byToken = plan.byToken};
    for (const QString& name : unpacked.namesakesAmong(now.presets, leftOut)) {
        record.files.insert(name, {});
    }
    record.files.insert(unpacked.fingerprintsOf(files));
    if (files.contains(StateFolder::kPin)) {
        record.pinDigest = digestOfPins(unpacked.pathOf(StateFolder::kPin));
    }
    const QList<int> earlier = numbers();
    const QString originals = folderOf(earlier.isEmpty() ? 1 : earlier.back() + 1);
    for (const QString& name : record.files.keys()) {
        if (isThere(m_state.filePath(name))) {
            work.move(name, originals + name);
        }
    }
    for (const QString& name : files) {
        work.bring(unpacked.pathOf(name), name);
    }
    work.write(originals + kRecord, jsonOf(record));
    work.remove(kReceipt);
    QStringList messages;
    const QList<int> undoable = recorded();
    for (const int number : earlier) {
        if (!undoable.contains(number) || undoable.size() - undoable.indexOf(number) >= kMostUndoable) {
            messages += stageExpiry(work, number);
        }
    }
    return messages;
}

QStringList LastImport::stageExpiry(StagedWork& work, int number) const {
    const QDir folder(m_state.filePath(folderOf(number)));
    const QMap<QString, Fingerprint> brought = recordOf(number).value_or(Record()).files;
    QStringList messages;
    for (QDirIterator each(folder.path(), QDir::Files | QDir::Hidden | QDir::System, QDirIterator::Subdirectories);
         each.hasNext();) {
        const QString name = folder.relativeFilePath(each.next());
        // An import that has replaced a file with its like, as a restore does, has taken nothing away.
        if (isPictureOrPreset(name) && !brought.value(name).matches(each.filePath())) {
            messages.append(keepOriginal(work, m_state, folderOf(number), name));
        }
    }
    work.remove(QDir::cleanPath(folderOf(number)));
    return messages;
}

void LastImport::stageUndo(StagedWork& work, const Record& record, const Uses& afterwards) const {
    const QStringList messages = UndoPlanner(m_state, folderOf(recorded().back()), record, afterwards).stage(work);
    work.write(kReceipt, messages.join('\n').toUtf8());
}

QStringList LastImport::stageForgetting(StagedWork& work) const {
    QStringList messages;
    for (const int number : numbers()) {
        messages += stageExpiry(work, number);
    }
    work.remove(kAllImports);
    // An import that was killed has left its archive unpacked.
    for (const QString& name : m_state.entryList({"importing-??????"}, QDir::Dirs)) {
        work.remove(name);
    }
    return messages;
}

bool LastImport::hasReceipt() const {
    return m_state.exists(kReceipt);
}

QStringList LastImport::takeReceipt() const {
    const QByteArray messages = FileContents::of(m_state.filePath(kReceipt), kLargestRecord).bytes;
    // It is not synced: a kill during that wait would leave no sign of the undo, and the next would go one further.
    if (QFile receipt(m_state.filePath(kReceipt)); !receipt.remove()) {
        throw Failure(QString("%1: cannot be removed: %2").arg(receipt.fileName(), receipt.errorString()));
    }
    m_state.rmdir(kAllImports); // If it is empty now.
    return QString::fromUtf8(messages).split('\n', Qt::SkipEmptyParts);
}

} // namespace gravwall
