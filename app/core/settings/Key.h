#pragma once

#include "app/core/settings/SettingsTable.h"

#include <algorithm>
#include <optional>
#include <type_traits>
#include <vector>

namespace gravwall {

/// A number, or none for "auto".
template <typename Number> using OrAuto = std::optional<Number>;

/// The values that a setting of this type may take, and its default. This is the form for numbers.
template <typename Type> struct Domain {
    Type fallback;
    double low;
    double high;
    double logarithmicFrom = 0; ///< See Setting::Range.
    bool zeroIsOff = false;
    QStringList only{}; ///< If it may not take every number in its range.

    void describe(Setting& setting) const {
        setting.kind = std::is_integral_v<Type> ? Setting::Kind::Integer : Setting::Kind::Number;
        setting.fallback = static_cast<double>(fallback);
        setting.range = {.low = low, .high = high, .logarithmicFrom = logarithmicFrom, .zeroIsOff = zeroIsOff};
        setting.choices = only;
    }

    [[nodiscard]] Type read(const QVariant& value) const { return static_cast<Type>(value.toDouble()); }
};

/// The domain of a number that may be "auto", which is its default.
template <typename Number> struct Domain<OrAuto<Number>> {
    double low;
    double high;
    double logarithmicFrom = 0;

    void describe(Setting& setting) const {
        Domain<Number>{.fallback = 0, .low = low, .high = high, .logarithmicFrom = logarithmicFrom}.describe(setting);
        setting.fallback = kAuto;
        setting.range.allowsAuto = true;
    }

    [[nodiscard]] OrAuto<Number> read(const QVariant& value) const {
        return value == kAuto ? std::nullopt : OrAuto<Number>(static_cast<Number>(value.toDouble()));
    }
};

template <> struct Domain<bool> {
    bool fallback;

    void describe(Setting& setting) const {
        setting.kind = Setting::Kind::Switch;
        setting.fallback = fallback;
    }

    [[nodiscard]] static bool read(const QVariant& value) { return value.toBool(); }
};

template <> struct Domain<QString> {
    QString fallback;
    QStringList only{};
    qsizetype longest = Setting().longest;
    Setting::Normalize normalize = nullptr;
    Setting::FindDoubt doubt = nullptr;

    void describe(Setting& setting) const {
        setting.kind = only.isEmpty() ? Setting::Kind::Text : Setting::Kind::Choice;
        setting.fallback = fallback;
        setting.choices = only;
        setting.longest = longest;
        setting.normalize = normalize;
        setting.findDoubt = doubt;
    }

    [[nodiscard]] static QString read(const QVariant& value) { return value.toString(); }
};

template <> struct Domain<QStringList> {
    QStringList fallback;
    double fewest = 0;
    double most;
    Setting::Entries entries = Setting::Entries::Words;
    Setting::Normalize normalize = nullptr; ///< This and `doubt` apply to each entry.
    Setting::FindDoubt doubt = nullptr;

    void describe(Setting& setting) const {
        setting.kind = Setting::Kind::List;
        setting.fallback = fallback;
        setting.range = {.low = fewest, .high = most};
        setting.entries = entries;
        setting.normalize = normalize;
        setting.findDoubt = doubt;
    }

    [[nodiscard]] static QStringList read(const QVariant& value) { return value.toStringList(); }
};

template <> struct Domain<QList<int>> {
    QVariant fallback;
    double low;
    double high;
    bool (*fits)(const QList<int>&);
    const char* form;

    void describe(Setting& setting) const {
        setting.kind = Setting::Kind::Integers;
        setting.fallback = fallback;
        setting.range = {.low = low, .high = high};
        setting.fits = fits;
        setting.form = form;
    }

    [[nodiscard]] static QList<int> read(const QVariant& value) {
        QList<int> numbers;
        for (const QVariant& number : value.typeId() == QMetaType::Double ? QVariantList{value} : value.toList()) {
            numbers.append(number.toInt());
        }
        return numbers;
    }
};

struct Column {
    const char* name;
    const char* label;
    Domain<double> numbers;
};

/// A table of numbers, which is empty by default.
template <> struct Domain<NumberRows> {
    double most;
    std::vector<Column> columns;

    void describe(Setting& setting) const {
        setting.kind = Setting::Kind::Rows;
        setting.fallback = QVariantList();
        setting.range = {.high = most};
        for (const Column& column : columns) {
            const About about{.key = column.name, .page = setting.page, .label = column.label, .help = ""};
            column.numbers.describe(setting.columns.emplace_back(Setting{about}));
        }
    }

    [[nodiscard]] static NumberRows read(const QVariant& value) {
        NumberRows rows;
        for (const QVariant& row : value.toList()) {
            std::ranges::transform(row.toList(), std::back_inserter(rows.emplace_back()),
                                   [](const QVariant& number) { return number.toDouble(); });
        }
        return rows;
    }

    [[nodiscard]] static QVariant written(const NumberRows& rows) {
        QVariantList value;
        for (const QList<double>& row : rows) {
            value.append(QVariant(QVariantList(row.begin(), row.end())));
        }
        return value;
    }
};

template <typename Enum> struct Option {
    Enum value;
    const char* name;            ///< The word that is typed in files and commands.
    const char* label = nullptr; ///< If the name with a capital will not do.
};

template <typename Type>
concept Enumeration = std::is_enum_v<Type>;

template <Enumeration Enum> struct Domain<Enum> {
    Enum fallback;
    std::vector<Option<Enum>> options;

    void describe(Setting& setting) const {
        setting.kind = Setting::Kind::Choice;
        for (const Option<Enum>& option : options) {
            setting.choices.append(option.name);
            if (option.label != nullptr) {
                setting.choiceLabels.insert(option.name, option.label);
            }
            if (option.value == fallback) {
                setting.fallback = QString(option.name);
            }
        }
    }

    [[nodiscard]] Enum read(const QVariant& value) const {
        const auto option =
            std::ranges::find_if(options, [&](const Option<Enum>& each) { return value.toString() == each.name; });
        return option == options.end() ? fallback : option->value;
    }
};

/// Declares a setting, and is the handle that code reads it by. It is in the settings table for as long as it exists.
template <typename Type> class Key : public Setting {
public:
    Key(const About& about, Domain<Type> domain) : Setting{about}, m_domain(std::move(domain)) {
        m_domain.describe(*this);
        SettingsTable::add(*this);
    }
    Q_DISABLE_COPY_MOVE(Key)
    ~Key() { SettingsTable::remove(*this); }

    /// `value` has passed validated().
    [[nodiscard]] Type read(const QVariant& value) const { return m_domain.read(value); }

private:
    Domain<Type> m_domain;
};

} // namespace gravwall
