#pragma once

#include <QStringList>

namespace gravwall {

/// Says that a valid setting may not do what was meant. A screen shows the text beside that setting.
struct Remark {
    QString key;
    QString text;
};

using Remarks = QList<Remark>;

/// The remarks as the log, the status and the commands give them.
inline QStringList linesOf(const Remarks& remarks) {
    QStringList lines;
    for (const Remark& remark : remarks) {
        lines.append(remark.key + ": " + remark.text);
    }
    return lines;
}

} // namespace gravwall
