#include "app/core/settings/Setting.h"

#include "app/core/base/Toml.h"
#include "app/core/base/Wording.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace gravwall {
namespace {

constexpr qsizetype kLongestList = 1000;
constexpr qsizetype kMostCauses = 5;

bool isText(const QVariant& value) {
    return value.typeId() == QMetaType::QString;
}

bool isList(const QVariant& value) {
    return value.typeId() == QMetaType::QVariantList || value.typeId() == QMetaType::QStringList;
}

QVariant asNumber(const Setting& setting, const QVariant& value) {
    const Setting::Range& range = setting.range;
    if (range.allowsAuto && value.toString().trimmed().toLower() == kAuto) {
        return kAuto;
    }
    bool numeric = false;
    const double number = value.toDouble(&numeric) + 0.0; // Adding zero turns −0 into 0.
    if (!numeric || value.typeId() == QMetaType::Bool || std::isnan(number)) {
        const bool comma = isText(value) && value.toString().contains(',');
        throw BadInput("it must be " + setting.allowed() + (comma ? ", with a decimal point and no comma" : ""));
    }
    double closest =
        std::clamp(setting.kind == Setting::Kind::Integer ? std::round(number) : number, range.low, range.high);
    if (range.zeroIsOff && number <= 0) {
        closest = 0;
    }
    if (!setting.choices.isEmpty()) {
        const auto gap = [&](const QString& choice) { return std::abs(choice.toDouble() - closest); };
        closest = std::min_element(setting.choices.begin(), setting.choices.end(), [&](const auto& a, const auto& b) {
                      return gap(a) < gap(b);
                  })->toDouble();
    }
    if (closest != number) {
        throw BadInput(QString("it must be %1; the nearest is %2").arg(setting.allowed(), numberText(closest)));
    }
    return number;
}

QString asText(const Setting& setting, const QVariant& value) {
    if (!isText(value)) {
        throw BadInput("it must be text in quotes");
    }
    const QString text = setting.entries == Setting::Entries::Command ? value.toString() : value.toString().trimmed();
    if (text.size() > setting.longest) {
        throw BadInput(QString("it must be at most %1 characters long").arg(setting.longest));
    }
    if (text.contains(QChar::ReplacementCharacter)) {
        throw BadInput("it holds a letter that could not be read; save the file as UTF-8");
    }
    if (!QStringView(text).isValidUtf16()) {
        throw BadInput("it holds half of a letter, which could not be saved");
    }
    return setting.normalize == nullptr ? text : setting.normalize(text);
}

struct SortedEntries {
    QStringList good;
    QStringList causes; ///< Why each of the other entries was refused.
};

bool isEntry(const Setting& setting, const QString& text) try {
    asText(setting, text);
    return true;
} catch (const BadInput&) {
    return false;
}

/// A list that was typed on one line. Brackets hold an entry together, and spaces part only what makes no sense whole.
QStringList splitEntries(const Setting& setting, const QString& text) {
    if (setting.entries == Setting::Entries::Phrases) {
        return text.trimmed().split(';', Qt::SkipEmptyParts);
    }
    static const QRegularExpression commas(R"([,;](?![^()]{0,200}\)))");
    static const QRegularExpression spaces(R"( (?![^()]{0,200}\)))");
    QStringList entries;
    for (const QString& part : text.split(commas).mid(0, 2 * kLongestList)) {
        const bool whole = setting.normalize != nullptr && isEntry(setting, part);
        entries += whole ? QStringList{part} : part.simplified().split(spaces, Qt::SkipEmptyParts);
    }
    return entries;
}

SortedEntries entriesOf(const Setting& setting, const QVariant& value) {
    const QVariant all = isText(value) ? splitEntries(setting, value.toString()) : value;
    SortedEntries entries;
    for (const QVariant& entry : all.toList().mid(0, kLongestList + 1)) {
        try {
            entries.good.append(asText(setting, entry));
        } catch (const BadInput& cause) {
            entries.causes.append(cause.message());
        }
    }
    return entries;
}

QStringList asList(const Setting& setting, const QVariant& value) {
    if (setting.entries == Setting::Entries::Command && !isList(value)) {
        throw BadInput(R"(it must be a list, like ["ddcutil", "setvcp", "d6", "4"], since no shell parts its words)");
    }
    if (!isText(value) && !isList(value)) {
        throw BadInput("it must be a list of texts in quotes");
    }
    const auto [list, causes] = entriesOf(setting, value);
    if (!causes.isEmpty()) {
        throw BadInput(causes.mid(0, kMostCauses).join("; "));
    }
    const auto size = static_cast<double>(list.size());
    if (size < setting.range.low || size > setting.range.high) {
        throw BadInput("it must be " + setting.allowed());
    }
    return list;
}

QVariant asIntegers(const Setting& setting, const QVariant& value) {
    const QVariant entries = isText(value)
                                 ? value.toString().split(QRegularExpression(R"([,;\s]+)"), Qt::SkipEmptyParts)
                             : isList(value) ? value
                                             : QVariantList{value};
    Setting one = setting;
    one.kind = Setting::Kind::Integer;
    QVariantList values;
    QList<int> numbers;
    for (const QVariant& entry : entries.toList().mid(0, kLongestList)) {
        try {
            values.append(asNumber(one, entry));
        } catch (const BadInput& cause) {
            throw BadInput("it must be " + setting.allowed() + "; as for each number, " + cause.message());
        }
        numbers.append(values.back().toInt());
    }
    if (!setting.fits(numbers)) {
        throw BadInput("it must be " + setting.allowed());
    }
    return values.size() == 1 ? values.front() : values;
}

QVariantList asRow(const Setting& setting, const QVariant& value) {
    static const QRegularExpression gaps(R"([,\s]+)");
    QVariantList cells = (isText(value) ? value.toString().split(gaps, Qt::SkipEmptyParts) : value).toList();
    if (cells.size() != std::ssize(setting.columns)) {
        throw BadInput("it must be " + setting.allowed());
    }
    for (qsizetype i = 0; i < cells.size(); ++i) {
        try {
            cells[i] = asNumber(setting.columns[i], cells[i]);
        } catch (const BadInput& cause) {
            throw BadInput(QString("as for each %1, %2").arg(setting.columns[i].key, cause.message()));
        }
    }
    return cells;
}

/// On one line, semicolons part the rows. A single row needs no list round it.
QVariantList asRows(const Setting& setting, const QVariant& value) {
    const QVariantList parts =
        (isText(value) ? value.toString().trimmed().split(';', Qt::SkipEmptyParts) : value).toList();
    const bool isOneRow = !parts.isEmpty() && !isList(parts.front()) && !isText(parts.front());
    QVariantList rows = isOneRow ? QVariantList{QVariant(parts)} : parts;
    if (!(isText(value) || isList(value)) || static_cast<double>(rows.size()) > setting.range.high) {
        throw BadInput("it must be " + setting.allowed());
    }
    QList<int> numbers;
    for (QVariant& row : rows) {
        row = asRow(setting, row);
        std::ranges::transform(row.toList(), std::back_inserter(numbers),
                               [](const QVariant& cell) { return cell.toInt(); });
    }
    if (setting.fits != nullptr && !setting.fits(numbers)) {
        throw BadInput("it must be " + setting.allowed());
    }
    return rows;
}

QVariant convert(const Setting& setting, const QVariant& value) {
    const QString word = value.toString().trimmed().toLower();
    switch (setting.kind) {
    case Setting::Kind::Number:
    case Setting::Kind::Integer: return asNumber(setting, value);
    case Setting::Kind::Switch:
        if (word != "true" && word != "false") {
            const std::optional<bool> meant = misspeltSwitch(word);
            throw BadInput(meant ? "did you mean " + tomlValue(*meant) + "?" : "it must be true or false");
        }
        return word == "true";
    case Setting::Kind::Choice:
        if (!setting.choices.contains(word)) {
            throw BadInput(didYouMean(word, setting.choices));
        }
        return word;
    case Setting::Kind::Text: return asText(setting, value);
    case Setting::Kind::List: return asList(setting, value);
    case Setting::Kind::Integers: return asIntegers(setting, value);
    case Setting::Kind::Rows: return asRows(setting, value);
    }
    return {};
}

QString describe(const Setting& setting, const QVariant& value) {
    if (value.typeId() == QMetaType::QVariantMap) {
        return "a table";
    }
    if (setting.secret) {
        return "not valid";
    }
    // It may be a secret's, under the wrong key.
    if (isList(value) && setting.kind < Setting::Kind::List) {
        return "a list";
    }
    return printable(tomlValue(isList(value) ? QVariant(value.toList().mid(0, kLongestList)) : value));
}

} // namespace

QVariant Setting::validated(const QVariant& value) const {
    try {
        return convert(*this, value);
    } catch (const BadInput& cause) {
        throw BadValue(*this, describe(*this, value), cause);
    }
}

QVariant Setting::salvaged(const QVariant& value) const {
    const QStringList good =
        kind == Kind::List && entries != Entries::Command ? entriesOf(*this, value).good : QStringList();
    const auto size = static_cast<double>(good.size());
    return size >= std::max(range.low, 1.0) && size <= range.high ? good : QVariant();
}

QVariant Setting::disclosed(const QVariant& value) const {
    if (!secret || value == fallback) {
        return value;
    }
    const QString standIn = QStringLiteral("(hidden)");
    return kind == Kind::List ? QVariant(QStringList{standIn}) : standIn;
}

std::optional<Doubt> Setting::doubtAbout(const QVariant& value) const {
    if (findDoubt == nullptr || kind != Kind::List) {
        return findDoubt == nullptr ? std::nullopt : findDoubt(value.toString());
    }
    QStringList readings = value.toStringList();
    QStringList remarks;
    for (QString& entry : readings) {
        if (const std::optional<Doubt> doubt = findDoubt(entry)) {
            remarks.append(QString(R"(in "%1", %2)").arg(printable(entry), doubt->remark));
            entry = doubt->reading.toString();
        }
    }
    return remarks.isEmpty() ? std::nullopt : std::optional(Doubt{readings, remarks.mid(0, kMostCauses).join("; ")});
}

QString Setting::labelOf(const QString& choice) const {
    const char* own = choiceLabels.value(choice);
    return own != nullptr ? translated(own) : choice.left(1).toUpper() + choice.mid(1).replace('-', ' ');
}

QString Setting::allowed() const {
    if (!choices.isEmpty()) {
        return "one of " + choices.join(", ");
    }
    const QString span = QString("%1 to %2").arg(numberText(range.low), numberText(range.high));
    switch (kind) {
    case Kind::Switch: return "true or false";
    case Kind::Text: return "text";
    case Kind::Integers: return form;
    case Kind::Rows: {
        QStringList names;
        std::ranges::transform(columns, std::back_inserter(names), &Setting::key);
        return QString("a list of up to %1 entries, each like [%2]").arg(numberText(range.high), names.join(", "));
    }
    case Kind::List:
        return entries == Entries::Command ? "a list: a program and its arguments"
                                           : QString("a list of %1 entries").arg(span);
    default:
        return (kind == Kind::Integer ? "a whole number from " : "a number from ") + span +
               (range.allowsAuto ? R"(, or "auto")" : "") + (range.zeroIsOff ? ", or 0 for off" : "");
    }
}

QString translated(const char* text) {
    return QCoreApplication::translate("gravwall::keys", text);
}

} // namespace gravwall
