#include "app/ui/PictureList.h"

#include "app/core/base/Futures.h"
#include "app/ui/Attempt.h"
#include "app/ui/Thumbnails.h"

namespace gravwall {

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

void PictureList::choose(int index, PlacedItem* item) {
    if (index < 0 || index >= m_entries.size() || std::exchange(m_taking, true)) {
        return;
    }
    emit takingChanged();
    m_copyPool.run(std::bind_front(takeFromLibrary, m_entries[index], item->use(), m_folder))
        .then(this, [this, item](const QFuture<QString>& job) noexcept {
            m_taking = false;
            emit takingChanged();
            QString name;
            const QString fault = attempt([&] { name = resultOf(job); });
            emit chosen(fault.isEmpty() ? item->show(name, {}) : fault);
        });
}

QVariantList PictureList::entries() const {
    QVariantList list;
    for (const LibraryEntry& entry : m_entries) {
        using enum LibraryEntry::Place;
        list.append(QVariantMap{{"name", entry.name()},
                                {"place", entry.place == UsbDrive ? "stick"
                                          : entry.place == Own    ? "own"
                                                                  : "built-in"},
                                {"thumbnail", Thumbnails::urlOf(entry.pictures.value(0, entry.path))},
                                {"count", entry.pictures.size()}});
    }
    return list;
}

} // namespace gravwall
