#include "app/control/transfer/GoodLines.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Toml.h"

#include <QRegularExpression>
#include <QTextStream>

namespace gravwall {
namespace {

/// Each try reads the file from its start, so this bounds the time that a long or a hopeless file takes.
constexpr qsizetype kMostBytesTried = qsizetype{32} << 20;
constexpr qsizetype kMostBadLines = 30;

bool isToml(const QByteArray& bytes) try {
    parseToml(bytes, {});
    return true;
} catch (const BadInput&) {
    return false;
}

/// Empties the lines that are no TOML, and those beneath such a heading, which would fall under the heading before.
/// The messages quote none of them, since one may hold a password.
QByteArray withoutBadLines(const QByteArray& bytes, const QString& path, QStringList& faults) {
    static const QRegularExpression heading(R"(\A\s*\[|\A[\w\s.]*[a-z]\s*\]\s*\z)");
    static const QRegularExpression mayGoOn(R"(=\s*(\[|"""|'''))");
    const QStringList lines = QTextStream(bytes).readAll().split('\n');
    QByteArray good;
    qsizetype tried = 0;
    qsizetype badLines = 0;
    bool underBadHeading = false;
    for (qsizetype first = 0; first < lines.size(); ++first) {
        const QString place = QString("%1:%2: ").arg(path, QString::number(first + 1));
        if (tried > kMostBytesTried || badLines > kMostBadLines) {
            faults.append(place + "the rest of the file cannot be read");
            break;
        }
        const bool isHeading = lines[first].contains(heading);
        if (underBadHeading && !isHeading) {
            good += '\n';
            continue;
        }
        // A list or a text may go on for several lines.
        const qsizetype end = lines[first].contains(mayGoOn) ? lines.size() : first + 1;
        QByteArray longer = good;
        qsizetype next = first;
        bool readable = false;
        while (!readable && next < end && tried <= kMostBytesTried) {
            longer += lines[next++].toUtf8() + '\n';
            tried += longer.size();
            readable = isToml(longer);
        }
        underBadHeading = isHeading && !readable;
        if (readable) {
            good = longer;
            first = next - 1;
        } else {
            good += '\n';
            ++badLines;
            faults.append(
                place + (isHeading ? "the heading cannot be read, nor the lines under it" : "the line cannot be read"));
        }
    }
    return good;
}

} // namespace

SettingsFile parseGoodLines(const QByteArray& bytes, const QString& path, QStringList& faults) {
    SettingsFile file = SettingsFile::parse(isToml(bytes) ? bytes : withoutBadLines(bytes, path, faults), path);
    faults += file.unknownKeys + file.badValues;
    return file;
}

} // namespace gravwall
