#pragma once

#include "app/core/base/NamedPool.h"
#include "app/ui/PlacedItem.h"

namespace gravwall {

/// The pictures that the panel offers. Sticks are read, and pictures copied, on other threads.
class PictureList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.pictures.")
    /// Each has name, place ("stick", "own" or "built-in"), thumbnail, and for a folder its count of pictures.
    Q_PROPERTY(QVariantList entries READ entries NOTIFY entriesChanged)
    Q_PROPERTY(bool taking READ taking NOTIFY takingChanged)

public:
    explicit PictureList(const SettingsSources& sources) : m_folder(picturesFolderOf(sources)) {}

    Q_INVOKABLE void look();
    /// `index` is in `entries`. It ends with chosen().
    Q_INVOKABLE void choose(int index, gravwall::PlacedItem* item);

    [[nodiscard]] QVariantList entries() const;
    [[nodiscard]] bool taking() const { return m_taking; }

signals:
    void entriesChanged();
    void takingChanged();
    /// With what went wrong, or nothing.
    void chosen(const QString& fault);

private:
    QString m_folder;
    QList<LibraryEntry> m_entries;
    bool m_searching = false;
    bool m_taking = false;
    NamedPool m_searchPool{"picture search"};
    NamedPool m_copyPool{"picture copy"};
};

} // namespace gravwall
