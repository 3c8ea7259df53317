#include "app/ui/PictureList.h"

#include "app/ui/Attempt.h"
#include "app/ui/Thumbnails.h"

namespace gravwall {

void PictureList::look() {
    if (!m_looker.busy()) {
        m_looker.run([folder = m_folder] { return listLibrary(folder, mountedUsbDrives()); },
                     [this](const QList<LibraryEntry>& entries) {
                         if (std::exchange(m_entries, entries) != entries) {
                             emit entriesChanged();
                         }
                     });
    }
}

void PictureList::choose(int index, PlacedItem* item) {
    if (taking() || index < 0 || index >= m_entries.size()) {
        return;
    }
    m_taker.run(
        [entry = m_entries[index], use = item->use(), folder = m_folder] {
            QString name;
            const QString fault = attempt([&] { name = takeFromLibrary(entry, use, folder); });
            return std::pair(name, fault);
        },
        [this, item](const std::pair<QString, QString>& taken) {
            emit takingChanged();
            emit chosen(taken.second.isEmpty() ? item->show(taken.first, {}) : taken.second);
        });
    emit takingChanged();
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
