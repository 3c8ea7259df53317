#pragma once

#include "app/cli/bench/Series.h"

#include <QJsonObject>

#include <functional>

namespace gravwall::bench {

/// Keeps figures for JSON, and tells each as a line of text as soon as it is known.
class Report {
public:
    using Printer = std::function<void(const QString& line)>;

    explicit Report(Printer print) : m_print(std::move(print)) {}

    void addText(const char* key, const QString& words, const QString& text);
    void add(const char* key, const QString& words, double value, const char* unit = "");
    /// The median, and as its spread the middle half of the rounds.
    void add(const char* key, const QString& words, const Series& series, const char* unit);

    [[nodiscard]] QJsonObject toJson() const;

private:
    void printRow(const QString& words, const QString& value, const QString& spread = {}) const;

    Printer m_print;
    QJsonObject m_values;
    QJsonObject m_spreads;
};

} // namespace gravwall::bench
