#pragma once

#include "app/core/base/NamedPool.h"
#include "app/ui/PlacedItem.h"

namespace gravwall {

/// A picture, or a folder of pictures, that the panel offers.
struct PictureEntry {
    Q_GADGET
    QML_VALUE_TYPE(pictureEntry)
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(bool onUsbDrive READ onUsbDrive CONSTANT)
    Q_PROPERTY(bool builtIn READ builtIn CONSTANT)
    Q_PROPERTY(QUrl thumbnail READ thumbnail CONSTANT)
    /// The number of pictures in a folder, or 0 for a single picture.
    Q_PROPERTY(int count READ count CONSTANT)

public:
    [[nodiscard]] QString name() const { return source.name(); }
    [[nodiscard]] bool onUsbDrive() const { return source.place == LibraryEntry::Place::UsbDrive; }
    [[nodiscard]] bool builtIn() const { return source.place == LibraryEntry::Place::BuiltIn; }
    [[nodiscard]] QUrl thumbnail() const;
    [[nodiscard]] int count() const { return static_cast<int>(source.pictures.size()); }

    LibraryEntry source;
};

/// The pictures that the panel offers. USB drives are read, and pictures copied, on other threads.
class PictureList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.pictures.")
    Q_PROPERTY(QList<gravwall::PictureEntry> entries READ entries NOTIFY entriesChanged)
    /// Whether a chosen picture is still being checked or copied.
    Q_PROPERTY(bool taking READ taking NOTIFY takingChanged)

public:
    explicit PictureList(const SettingsSources& sources) : m_folder(picturesFolderOf(sources)) {}

    /// Brings `entries` up to date.
    Q_INVOKABLE void look();
    /// Copies the picture to the wall if need be, shows it as `item`, and emits chosen().
    Q_INVOKABLE void choose(const gravwall::PictureEntry& entry, gravwall::PlacedItem* item);

    [[nodiscard]] QList<PictureEntry> entries() const;
    [[nodiscard]] bool taking() const { return m_taking; }

signals:
    void entriesChanged();
    void takingChanged();
    /// `fault` says what went wrong, or is empty.
    void chosen(const QString& fault);

private:
    const QString m_folder;
    QList<LibraryEntry> m_entries;
    bool m_searching = false;
    bool m_taking = false;
    NamedPool m_searchPool{"picture search"};
    NamedPool m_copyPool{"picture copy"};
};

} // namespace gravwall
