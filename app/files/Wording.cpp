#include "app/files/Wording.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace gravwall {
namespace {

int editDistance(const QString& from, const QString& to) {
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (qsizetype i = 0; i < to.size(); ++i) {
            const int best = std::min({row[i] + 1, row[i + 1] + 1, diagonal + (letter == to[i] ? 0 : 1)});
            diagonal = std::exchange(row[i + 1], best);
        }
    }
    return row.back();
}

} // namespace

QString nearest(const QString& word, const QStringList& candidates) {
    const QString typed = word.left(60).toLower();
    std::vector<int> distances;
    for (const QString& candidate : candidates) {
        // A right name under a wrong or missing heading is as near as one slip.
        const bool sameName = candidate.section('.', -1) == typed.section('.', -1);
        const int edits = editDistance(typed, candidate);
        distances.push_back(sameName ? std::min(100 * edits, 100 + edits) : 100 * edits);
    }
    return candidates.at(std::min_element(distances.begin(), distances.end()) - distances.begin());
}

QString printable(const QString& text, qsizetype longest) {
    QString result;
    for (const QChar letter : text.left(longest)) {
        if (letter.category() == QChar::Other_Control) {
            result += QString("\\x%1").arg(static_cast<int>(letter.unicode()), 2, 16, QChar('0'));
        } else {
            result += letter;
        }
    }
    return text.size() > longest ? result + "..." : result;
}

QString numberText(double number) {
    const bool plain = number == 0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e15);
    return QString::number(number, plain ? 'f' : 'g', QLocale::FloatingPointShortest);
}

} // namespace gravwall
