#include "app/cli/bench/Report.h"

#include <QJsonArray>

#include <cmath>

namespace gravwall::bench {
namespace {

constexpr int kWordsWidth = 52;
constexpr int kValueWidth = 12;

double hundredths(double value) {
    return std::round(100 * value) / 100;
}

QString textOf(double value) {
    return QString::number(hundredths(value), 'g', 12);
}

} // namespace

void Report::printRow(const QString& words, const QString& value, const QString& spread) const {
    m_print(words.leftJustified(kWordsWidth) + (spread.isEmpty() ? value : value.leftJustified(kValueWidth) + spread) +
            "\n");
}

void Report::addText(const char* key, const QString& words, const QString& text) {
    m_values[key] = text;
    m_print(words + ": " + text + "\n");
}

void Report::add(const char* key, const QString& words, double value, const char* unit) {
    m_values[key] = hundredths(value);
    printRow(words, textOf(value) + unit);
}

void Report::add(const char* key, const QString& words, const Series& series, const char* unit) {
    const double low = series.quantile(0.25);
    const double high = series.quantile(0.75);
    m_values[key] = hundredths(series.median());
    m_spreads[key] = QJsonArray{hundredths(low), hundredths(high)};
    printRow(words, textOf(series.median()) + unit, QString("(%1 to %2)").arg(textOf(low), textOf(high)));
}

QJsonObject Report::toJson() const {
    QJsonObject json = m_values;
    json["spread"] = m_spreads;
    return json;
}

} // namespace gravwall::bench
