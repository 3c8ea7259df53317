#include "app/core/base/Wording.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace gravwall {
namespace {

/// Bounds the time that a search takes.
constexpr qsizetype kLongestWord = 60;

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
    const QString typed = word.left(kLongestWord).normalized(QString::NormalizationForm_KC).toLower();
    std::vector<int> distances;
    for (const QString& candidate : candidates) {
        // A right name under a wrong or missing heading is as near as one slip.
        const bool sameName = candidate.section('.', -1) == typed.section('.', -1);
        const int edits = editDistance(typed, candidate);
        distances.push_back(sameName ? std::min(100 * edits, 100 + edits) : 100 * edits);
    }
    return candidates.at(std::min_element(distances.begin(), distances.end()) - distances.begin());
}

QString didYouMean(const QString& word, const QStringList& choices) {
    return QString(R"(did you mean "%1"? (%2))").arg(nearest(word, choices), choices.join(", "));
}

std::optional<bool> misspeltSwitch(const QString& word) {
    const QString typed = word.left(kLongestWord).toLower();
    for (const bool value : {true, false}) {
        const QString right = value ? "true" : "false";
        if (editDistance(typed, right) <= 1 || std::ranges::is_permutation(typed, right)) {
            return value;
        }
    }
    return std::nullopt;
}

bool isUnseen(QChar letter) {
    constexpr char16_t kNonJoiner = 0x200C; // Persian and emoji are spelt with these two.
    constexpr char16_t kJoiner = 0x200D;
    switch (letter.category()) {
    case QChar::Other_Control:
    case QChar::Separator_Line:
    case QChar::Separator_Paragraph: return true;
    case QChar::Other_Format: return letter != kNonJoiner && letter != kJoiner;
    default: return false;
    }
}

QString printable(const QString& text, qsizetype longest) {
    QString result;
    for (const QChar letter : text.left(longest)) {
        const unsigned code = letter.unicode();
        result += isUnseen(letter) ? QString::asprintf(code <= 0xFF ? "\\x%02x" : "\\u%04X", code) : QString(letter);
    }
    return text.size() > longest ? result + "..." : result;
}

QString numberText(double number) {
    const bool plain = number == 0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e15);
    return QString::number(number, plain ? 'f' : 'g', QLocale::FloatingPointShortest);
}

} // namespace gravwall
