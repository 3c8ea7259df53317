#include "app/ui/PictureList.h"

#include "app/core/base/Futures.h"
#include "app/ui/Attempt.h"
#include "app/ui/Thumbnails.h"

namespace gravwall {

QUrl PictureEntry::thumbnail() const {
    return Thumbnails::urlOf(source.pictures.value(0, source.path));
}

void PictureList::look() {
    if (std::exchange(m_searching, true)) {
        return;
    }
    m_searchPool.run([this]() noexcept { return listLibrary(m_folder, mountedUsbDrives()); })
        .then(this, [this](const QList<LibraryEntry>& entries) noexcept {
            m_searching = false;
            if (std::exchange(m_entries, entries) != entries) {
                emit entriesChanged();
            }
        });
}

void PictureList::choose(const PictureEntry& entry, PlacedItem* item) {
    if (std::exchange(m_taking, true)) {
        return;
    }
    emit takingChanged();
    m_copyPool.run(std::bind_front(takeFromLibrary, entry.source, item->use(), m_folder))
        .then(this, [this, item](const QFuture<QString>& job) noexcept {
            m_taking = false;
            emit takingChanged();
            QString name;
            const QString fault = attempt([&] { name = resultOf(job); });
            emit chosen(fault.isEmpty() ? item->showFile(name) : fault);
        });
}

QList<PictureEntry> PictureList::entries() const {
    QList<PictureEntry> list;
    for (const LibraryEntry& entry : m_entries) {
        list.append(PictureEntry{entry});
    }
    return list;
}

} // namespace gravwall
