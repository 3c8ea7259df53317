#include "app/core/base/MirroredFolder.h"

#include "app/core/base/Futures.h"
#include "app/core/base/StagedWork.h"

#include <QDir>

namespace gravwall {
namespace {

/// An empty file that nobody has a reason to delete. When it goes, the files that go with it are lost, not removed.
const char* const kSentinel = "in-use";
constexpr int kPollsBetweenRetries = std::chrono::seconds(5) / kPollInterval;
/// An edit leads to a merged write, which the next edit may overtake.
constexpr int kMostFlushRounds = 4;

FolderOnDisk::Layout withSentinel(FolderOnDisk::Layout layout) {
    layout.patterns.append(kSentinel);
    return layout;
}

} // namespace

MirroredFolder::MirroredFolder(const QString& path, FolderOnDisk::Layout layout)
    : m_path(path), m_housekeeping(layout.housekeeping + QStringList{kSentinel}),
      m_onDisk(path, withSentinel(std::move(layout))), m_files(m_onDisk.files()), m_lastOnDisk(m_files) {
    connect(&m_timer, &QTimer::timeout, this, &MirroredFolder::poll);
}

void MirroredFolder::keepInStep() {
    m_unfinished = m_onDisk.finishStagedWork();
    m_onDisk.removeStrays();
    write(kSentinel, {});
    m_timer.start(kPollInterval);
    visit(Look::Never, true);
}

void MirroredFolder::flush() {
    const auto finishVisits = [this] {
        while (m_visit) { // An outcome may start the next visit.
            m_pool.waitForDone();
            takeFinishedVisit();
        }
    };
    finishVisits();
    for (int round = 0; round == 0 || (round < kMostFlushRounds && m_waiting.size() > m_failures.size()); ++round) {
        visit(Look::AtOnce, true);
        finishVisits();
    }
}

void MirroredFolder::write(const QString& name, const QByteArray& bytes) {
    if (const FileContents wanted{.exists = true, .bytes = bytes}; wanted != file(name)) {
        m_files.insert(name, wanted);
        change(name, {.bytes = bytes, .setsAside = m_waiting.value(name).setsAside});
    }
}

void MirroredFolder::remove(const QString& name) {
    if (m_files.remove(name) > 0) {
        change(name, {.bytes = std::nullopt, .setsAside = m_waiting.value(name).setsAside});
    }
}

void MirroredFolder::setAside(const QString& name) {
    m_files.remove(name);
    change(name, {.bytes = std::nullopt, .setsAside = true});
}

void MirroredFolder::stage(StagedWork& work, const std::function<void()>& writer) {
    const FolderOnDisk::Files files = m_files;
    const FolderOnDisk::Changes waiting = std::exchange(m_waiting, {});
    writer();
    m_files = files;
    const FolderOnDisk::Changes written = std::exchange(m_waiting, waiting);
    for (auto file = written.begin(); file != written.end(); ++file) {
        file->bytes ? work.write(file.key(), *file->bytes) : work.remove(file.key());
    }
}

void MirroredFolder::change(const QString& name, const FolderOnDisk::Change& change) {
    m_waiting.insert(name, change);
    saveWaiting();
}

void MirroredFolder::saveWaiting() {
    m_hasUntried = !m_waiting.isEmpty();
    // From the event loop, so that what is changed together is written together.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (m_hasUntried && m_timer.isActive()) {
                visit(Look::Never, true);
            }
        },
        Qt::QueuedConnection);
}

void MirroredFolder::poll() {
    m_polls = (m_polls + 1) % kPollsBetweenRetries;
    visit(Look::OnceSettled, m_hasUntried || m_waiting.size() > m_failures.size() || m_polls == 0);
}

void MirroredFolder::visit(Look look, bool withChanges) {
    if (m_visit) {
        return;
    }
    m_hasUntried = m_hasUntried && !withChanges;
    const FolderOnDisk::Changes changes = withChanges ? m_waiting : FolderOnDisk::Changes();
    QFuture<FolderOnDisk::Outcome> job =
        m_pool.run([this, look, changes]() noexcept { return m_onDisk.visit(look, changes); });
    m_visit = std::make_shared<QFuture<FolderOnDisk::Outcome>>(job);
    job.then(this, [this](const FolderOnDisk::Outcome& /*outcome*/) noexcept { takeFinishedVisit(); });
}

/// Called by the continuation, and by flush(), which cannot wait for the event loop. The first call takes the outcome.
void MirroredFolder::takeFinishedVisit() {
    if (m_visit && m_visit->isFinished()) {
        takeOutcome(std::exchange(m_visit, nullptr)->result());
    }
}

void MirroredFolder::takeOutcome(const FolderOnDisk::Outcome& outcome) {
    m_waiting.removeIf([&](const auto& each) {
        return outcome.done.contains(each.key()) && outcome.done[each.key()] == each.value();
    });
    for (auto done = outcome.done.begin(); done != outcome.done.end(); ++done) {
        m_lastOnDisk.remove(done.key());
        if (done->bytes) {
            m_lastOnDisk.insert(done.key(), {.exists = true, .bytes = *done->bytes});
        }
    }
    for (auto aside = outcome.setAside.begin(); aside != outcome.setAside.end(); ++aside) {
        m_repairs.append("the damaged file was kept as " + *aside);
        if (isWaiting(aside.key())) {
            m_waiting[aside.key()].setsAside = false;
        }
    }
    const QString failureBefore = saveFailure();
    m_unfinished = outcome.unfinished;
    m_failures.removeIf([&](const auto& failure) { return outcome.edited.contains(failure.key()); });
    takeEdits(outcome.edited);
    takeFailures(outcome.failures);
    if (saveFailure() != failureBefore) {
        emit saveFailureChanged();
    }
    if (m_restoring && !isWaiting(kSentinel)) {
        m_restoring = false;
        emit restored();
    }
    if (isSettled()) {
        emit settled();
    } else if (m_hasUntried && m_timer.isActive()) {
        visit(Look::Never, true);
    }
}

void MirroredFolder::takeEdits(const FolderOnDisk::Files& edits) {
    const bool lost = edits.contains(kSentinel) && !edits[kSentinel].exists;
    if (lost) {
        m_restoring = true;
        m_repairs.append(m_path +
                         " was deleted or emptied while the wall ran; the wall writes again what it has in memory");
        m_repairs.removeDuplicates();
    }
    QMap<QString, std::optional<QByteArray>> reports;
    for (auto edit = edits.begin(); edit != edits.end(); ++edit) {
        const QString& name = edit.key();
        if (lost && !edit->exists) {
            if (m_files.contains(name) && m_files[name].failure.isEmpty()) {
                change(name, {.bytes = m_files[name].bytes});
            }
            continue;
        }
        if (edit->exists && *edit == m_lastOnDisk.value(name)) {
            continue; // The lost folder is back as it was.
        }
        const FileContents before = m_lastOnDisk.take(name);
        if (*edit != file(name)) { // Or else the disk has only caught up, as it does through staged work.
            reports.insert(name, isWaiting(name) ? std::optional(before.bytes) : std::nullopt);
        }
        m_waiting.remove(name);
        m_files.remove(name);
        if (edit->exists) {
            m_files.insert(name, *edit);
            m_lastOnDisk.insert(name, *edit);
        }
    }
    for (auto each = reports.cbegin(); each != reports.cend(); ++each) {
        emit edited(each.key(), *each);
    }
}

void MirroredFolder::takeFailures(const QMap<QString, QString>& failures) {
    for (auto failure = failures.begin(); failure != failures.end(); ++failure) {
        if (QDir::match(m_housekeeping, failure.key()) && !m_failures.contains(failure.key())) {
            qWarning().noquote() << *failure;
        }
    }
    m_failures.insert(failures);
    m_failures.removeIf([this](const auto& failure) { return !isWaiting(failure.key()); });
}

QString MirroredFolder::saveFailure() const {
    QString last = m_unfinished; // The last by name counts, so saved.toml wins over its previous copy.
    for (auto failure = m_failures.begin(); failure != m_failures.end(); ++failure) {
        last = QDir::match(m_housekeeping, failure.key()) ? last : *failure;
    }
    return last;
}

QStringList MirroredFolder::faults() const {
    return saveFailure().isEmpty() ? m_repairs : m_repairs + QStringList{saveFailure()};
}

} // namespace gravwall
