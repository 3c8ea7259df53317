#include "app/control/transfer/PicturePacker.h"

#include "app/core/base/Errors.h"
#include "app/wall/scenery/PictureFile.h"
#include "app/wall/scenery/PictureLibrary.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QDir>

namespace gravwall {

PicturePacker::PicturePacker(const SettingsSources& sources, QStringList& remarks)
    : m_sources(sources), m_remarks(remarks) {
    addOwn(QDir::cleanPath(picturesFolderOf(sources)), {});
}

Values PicturePacker::carry(Values values, Settings::Origin origin) {
    for (auto value = values.begin(); value != values.end(); ++value) {
        if (SettingsTable::require(value.key()).namesPicture && !value->toString().isEmpty()) {
            *value = carry(value->toString(), origin);
        }
    }
    return values;
}

QString PicturePacker::carry(const QString& name, Settings::Origin origin) try {
    const QFileInfo found(findPicture(name, foldersFor(origin, m_sources)));
    if (found.filePath().startsWith(kBuiltInPictures)) {
        return name;
    }
    const QString path = QDir::cleanPath(found.absoluteFilePath());
    if (!m_packedAs.contains(path)) {
        QString packed = m_names.claim(path);
        while (isReservedName(packed)) {
            packed = m_names.claim(path);
        }
        m_packedAs.insert(path, packed);
        found.isDir() ? addPicturesIn(path, packed + "/") : void(m_pictures.insert(packed, path));
    }
    return m_packedAs[path];
} catch (const BadInput& fault) {
    m_remarks.append(fault.message());
    return name;
}

void PicturePacker::addOwn(const QString& folder, const QString& prefix) {
    addPicturesIn(folder, prefix);
    QStringList inner = QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QString& name : PortableNames::portableFirst(std::move(inner))) {
        const QString path = folder + "/" + name;
        // A folder that lies too deep for an archive moves to the top.
        const QString packed = m_names.claim(path, PortableNames::isPortable(prefix + "a/b") ? prefix : QString());
        m_packedAs.insert(path, packed);
        QFileInfo(path).isSymLink() ? addPicturesIn(path, packed + "/") : addOwn(path, packed + "/");
    }
}

void PicturePacker::addPicturesIn(const QString& folder, const QString& prefix) {
    for (const QString& path : PortableNames::portableFirst(picturesIn(folder))) {
        const QString packed = m_names.claim(path, prefix);
        m_pictures.insert(packed, path);
        if (!m_packedAs.contains(path)) {
            m_packedAs.insert(path, packed);
        }
    }
}

} // namespace gravwall
