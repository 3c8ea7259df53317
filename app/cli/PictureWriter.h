#pragma once

#include <QImage>

#include <deque>
#include <future>

namespace gravwall {

/// Writes rendered frames to files on other threads, while the engine draws the next ones.
class PictureWriter {
public:
    /// Each frame is scaled to `size`.
    explicit PictureWriter(QSize size) : m_size(size) {}

    /// The ending of the path gives the format. Throws the Failure of an earlier frame.
    void write(const QImage& frame, const QString& path);
    /// Waits for every file. Throws Failure.
    void finish() { waitUntilPending(0); }

private:
    void waitUntilPending(std::size_t most);

    QSize m_size;
    std::deque<std::future<void>> m_pending;
};

} // namespace gravwall
