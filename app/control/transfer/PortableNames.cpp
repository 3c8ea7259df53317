#include "app/control/transfer/PortableNames.h"

#include "app/control/transfer/EntryName.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Names.h"
#include "app/wall/scenery/PictureLibrary.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gravwall {
namespace {

/// The first of these that will do: the name itself, the name without odd characters, and a short form of that.
QString portableNameOf(const QString& path) {
    constexpr qsizetype kShortName = 50;
    static const QRegularExpression atEnds(R"(\A[. ]+|[. ]+\z)");
    const QString plain = plainName(path).remove(atEnds);
    for (const QString& name : {QFileInfo(path).fileName(), plain, "_" + plain.right(kShortName)}) {
        if (!name.isEmpty() && PortableNames::isPortable(name)) {
            return name;
        }
    }
    return "_" + plain.right(kShortName - 1); // The longer cut went through a character.
}

} // namespace

bool PortableNames::isPortable(const QString& name) try {
    return name == composed(name) && EntryName::parse("pictures/" + name).kind == EntryName::Kind::Picture;
} catch (const BadInput&) {
    return false;
}

QStringList PortableNames::portableFirst(QStringList paths) {
    std::stable_partition(paths.begin(), paths.end(),
                          [](const QString& path) { return isPortable(QFileInfo(path).fileName()); });
    return paths;
}

QString PortableNames::claim(const QString& path, const QString& prefix) {
    QString name = prefix + freeName(portableNameOf(path), [&](const QString& candidate) {
                       return !m_taken.contains((prefix + candidate).toCaseFolded());
                   });
    m_taken.insert(name.toCaseFolded());
    return name;
}

} // namespace gravwall
