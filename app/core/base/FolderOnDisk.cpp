#include "app/core/base/FolderOnDisk.h"

#include "app/core/base/Errors.h"
#include "app/core/base/StagedWork.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace gravwall {
namespace {

/// Root must not make the moves that another user has recorded, and would leave folders that their owner cannot write.
bool isOurs([[maybe_unused]] const QString& folder) {
#ifdef Q_OS_UNIX
    return QFileInfo(folder).ownerId() == geteuid();
#else
    return true;
#endif
}

} // namespace

FolderOnDisk::FolderOnDisk(QString path, Layout layout) : m_path(std::move(path)), m_layout(std::move(layout)) {
    if (const QString failure = isOurs(m_path) ? finishStagedWork() : QString(); !failure.isEmpty()) {
        qWarning().noquote() << failure;
    }
    // Another process may begin or end its work while the files are read.
    QMap<QString, QStringList> staged = StagedWork::whereabouts(m_path);
    findEdits(Look::AtOnce);
    staged.insert(StagedWork::whereabouts(m_path));
    for (auto file = staged.cbegin(); file != staged.cend(); ++file) {
        m_known.remove(file.key());
        for (const QString& place : QDir::match(m_layout.patterns, file.key()) ? *file : QStringList()) {
            if (const FileContents contents = FileContents::of(place, kLargestFile); contents.exists) {
                m_known.insert(file.key(), contents);
                break;
            }
        }
    }
}

QString FolderOnDisk::finishStagedWork() const try {
    StagedWork::finish(m_path);
    return {};
} catch (const Failure& failure) {
    return failure.message();
}

QStringList FolderOnDisk::find(const QString& pattern) const {
    const QString folder = pattern.left(pattern.lastIndexOf('/') + 1);
    QStringList names;
    for (const QString& name :
         QDir(m_path + "/" + folder).entryList({pattern.mid(folder.size())}, QDir::Files | QDir::Dirs)) {
        names.append(folder + name);
    }
    return names;
}

FileContents FolderOnDisk::read(const QString& name) const {
    return FileContents::of(m_path + "/" + name, kLargestFile);
}

void FolderOnDisk::removeStrays() const {
    // Qt ends a temporary file's name in six random letters. An ending that could be a word, like .backup, is spared.
    const QRegularExpression random(R"(\.(?![A-Z]?[a-z]+\z|[A-Z]+\z)[A-Za-z]{6}\z)");
    for (const QString& pattern : m_layout.strays) {
        for (const QString& name : find(pattern + ".??????")) {
            if (name.contains(random)) {
                QFile::remove(m_path + "/" + name);
            }
        }
    }
}

FolderOnDisk::Files FolderOnDisk::findEdits(Look look) {
    QMap<QString, QString> stamps;
    for (const QString& pattern : m_layout.patterns) {
        for (const QString& name : find(pattern)) {
            stamps.insert(name, stampOf(m_path + "/" + name));
        }
    }
    // No file may have changed since the last look, so that a folder that is being deleted is not seen half way.
    const bool settled = look == Look::AtOnce || stamps == m_stampsSeen;
    m_stampsSeen = stamps;
    if (!settled) {
        return {};
    }
    Files edited;
    for (const QString& name : stamps.keys() + m_known.keys()) {
        if (look != Look::AtOnce && stamps.contains(name) && stamps[name] == m_stampsRead.value(name) &&
            m_known.value(name).failure.isEmpty()) {
            continue;
        }
        if (const FileContents now = read(name); now != m_known.value(name)) {
            edited.insert(name, now);
        }
    }
    m_stampsRead = stamps;
    m_known.insert(edited);
    m_known.removeIf([](const auto& file) { return !file.value().exists; });
    return edited;
}

bool FolderOnDisk::isAsKnown(const QString& name) {
    m_stampsRead.remove(name); // The next look reads it again, whatever its stamp says.
    return read(name) == m_known.value(name);
}

QString FolderOnDisk::setAside(const QString& name) {
    const QString path = m_path + "/" + name;
    QString aside = freeDamagedName(path);
    if (!QDir().rename(path, aside)) {
        throw Failure(path + ": cannot be saved: the damaged file cannot be moved out of the way");
    }
    m_known.remove(name);
    return aside;
}

/// A change can fail after it has taken effect, at the sync of its folder. The next try must not take it for an edit.
void FolderOnDisk::rememberIfMade(const QString& name, const Change& change) {
    const FileContents now = read(name);
    if (!change.bytes && !now.exists) {
        m_known.remove(name);
    } else if (change.bytes && now == FileContents{.exists = true, .bytes = *change.bytes}) {
        m_known.insert(name, now);
    }
}

bool FolderOnDisk::make(const QString& name, const Change& change, Outcome& outcome) {
    if (!isAsKnown(name)) {
        return false;
    }
    if (change.setsAside && m_known.contains(name)) {
        outcome.setAside.insert(name, setAside(name));
    }
    if (!change.bytes) {
        removeDurably(m_path + "/" + name);
        m_known.remove(name);
        return true;
    }
    bool untouched = false;
    writeDurably(
        m_path + "/" + name, *change.bytes,
        {.ownerOnly = QDir::match(m_layout.secrets, name), .stillWanted = [&] { return untouched = isAsKnown(name); }});
    if (untouched) {
        m_known.insert(name, {.exists = true, .bytes = *change.bytes});
    }
    return untouched;
}

FolderOnDisk::Outcome FolderOnDisk::visit(Look look, const Changes& changes) {
    Outcome outcome;
    outcome.unfinished = finishStagedWork();
    if (!outcome.unfinished.isEmpty()) {
        for (const QString& name : changes.keys()) {
            outcome.failures.insert(name, outcome.unfinished);
        }
        return outcome;
    }
    outcome.edited = look == Look::Never ? Files() : findEdits(look);
    // Writes come first. A removal may be the second half of a renaming, so it waits if one in its subfolder fails.
    QStringList names = changes.keys();
    std::stable_partition(names.begin(), names.end(),
                          [&](const QString& name) { return changes[name].bytes.has_value(); });
    QMap<QString, QString> failureByFolder;
    for (const QString& name : names) {
        const Change change = changes[name];
        const QString folder = name.section('/', 0, -2);
        try {
            if (!change.bytes && !folder.isEmpty() && failureByFolder.contains(folder)) {
                throw Failure(failureByFolder[folder]);
            }
            if (!outcome.edited.contains(name) && make(name, change, outcome)) {
                outcome.done.insert(name, change);
            }
        } catch (const Failure& failure) {
            rememberIfMade(name, change);
            outcome.failures.insert(name, failure.message());
            failureByFolder.insert(folder, failure.message());
        }
    }
    return outcome;
}

} // namespace gravwall
