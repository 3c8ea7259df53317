#include "app/core/base/FileWatch.h"

#include "app/core/base/Futures.h"

namespace gravwall {

FileWatch::FileWatch(QString path, qint64 maxBytes, FileContents contents)
    : m_path(std::move(path)), m_maxBytes(maxBytes), m_contents(std::move(contents)) {
    connect(&m_timer, &QTimer::timeout, this, &FileWatch::poll);
    m_timer.start(kPollInterval);
}

void FileWatch::poll() {
    if (std::exchange(m_polling, true)) {
        return;
    }
    m_pool.run([this]() noexcept { return readIfSettled(); })
        .then(this, [this](const std::optional<FileContents>& contents) noexcept {
            m_polling = false;
            if (contents && *contents != m_contents) {
                m_contents = *contents;
                emit changed(m_contents);
            }
        });
}

std::optional<FileContents> FileWatch::readIfSettled() {
    const QString before = std::exchange(m_stampSeen, stampOf(m_path));
    if (m_stampSeen != before || m_stampSeen == m_stampRead) {
        return std::nullopt;
    }
    FileContents contents = FileContents::of(m_path, m_maxBytes);
    m_stampRead = contents.failure.isEmpty() ? m_stampSeen : QString(); // An editor may have it locked for a moment.
    return contents;
}

} // namespace gravwall
