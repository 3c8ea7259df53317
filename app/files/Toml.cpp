#include "app/files/Toml.h"

#include "app/files/Errors.h"
#include "app/files/Wording.h"

#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>
#include <sstream>

// NOLINTBEGIN(cppcoreguidelines-macro-usage): toml++ is configured by macros.
#define TOML_HEADER_ONLY 1
#define TOML_MAX_NESTED_VALUES 32
// toml++ 3.3 asserts on some bad input that it then goes on to report properly, and under NDEBUG it tells the
// optimiser that such input never comes.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
// NOLINTEND(cppcoreguidelines-macro-usage)
#include <toml++/toml.h>

namespace gravwall {
namespace {

TomlNode convert(const toml::node& source, const QString& key) {
    TomlNode node;
    node.key = key;
    node.line = static_cast<int>(source.source().begin.line);
    if (const toml::table* table = source.as_table()) {
        node.type = TomlNode::Type::Table;
        for (const auto& [name, child] : *table) {
            node.children.push_back(convert(child, QString::fromStdString(std::string(name.str()))));
        }
        std::stable_sort(node.children.begin(), node.children.end(),
                         [](const TomlNode& a, const TomlNode& b) { return a.line < b.line; });
    } else if (const toml::array* array = source.as_array()) {
        node.type = TomlNode::Type::Array;
        for (const toml::node& child : *array) {
            node.children.push_back(convert(child, {}));
        }
    } else if (const auto* text = source.as_string()) {
        node.scalar = QString::fromStdString(text->get());
    } else if (const auto* integer = source.as_integer()) {
        node.scalar = static_cast<qlonglong>(integer->get());
    } else if (const auto* number = source.as_floating_point()) {
        node.scalar = number->get();
    } else if (const auto* flag = source.as_boolean()) {
        node.scalar = flag->get();
    } else {
        std::ostringstream date;
        date << toml::node_view<const toml::node>(source);
        node.scalar = QString::fromStdString(date.str());
        node.isDate = true;
    }
    return node;
}

/// The usual slips, which the parser describes only by what it expected.
QString adviceFor(const QString& line) {
    const auto has = [&](const char* pattern) { return line.left(500).contains(QRegularExpression(pattern)); };
    if (line.contains(QChar(0))) {
        return "the file holds zero bytes: it is damaged, or was saved as UTF-16 with no byte-order mark";
    }
    if (has(R"([\x{2018}-\x{201F}\x{AB}\x{BB}])")) {
        return "use straight quotes (\"), not curly ones";
    }
    if (has(R"(\x{FFFD})")) {
        return "use straight quotes (\"), and save the file as UTF-8";
    }
    if (has(R"([\x{A0}\x{2013}\x{2212}])")) {
        return "use a plain space and a plain minus sign (-)";
    }
    if (has(R"(=\s*[-+]?\d+,\d)")) {
        return "write a decimal point, not a comma, and no separator between thousands";
    }
    if (has(R"(=\s*[-+]?\.\d)")) {
        return "write a 0 before the decimal point";
    }
    if (has(R"(=\s*(True|False|TRUE|FALSE|(?i:yes|no|on|off))\s*(#|$))")) {
        return "write true or false, in small letters";
    }
    if (has(R"(=\s*(?!true\b|false\b)[A-Za-z#])")) {
        return "put text in straight quotes (\")";
    }
    return {};
}

[[noreturn]] void reject(const QString& name, const QString& text, qsizetype number, const QString& cause) {
    const QString line = text.section('\n', number - 1, number - 1).trimmed();
    const QString advice = adviceFor(line);
    throw BadInput(QString("%1:%2: cannot read `%3`: %4")
                       .arg(name, QString::number(number), printable(line),
                            advice.isEmpty() ? cause : advice + " (" + cause + ")"));
}

} // namespace

TomlNode parseToml(const QByteArray& bytes, const QString& name) {
    const QString text = QTextStream(bytes).readAll();

    // toml++ limits the nesting of values but not of keys, and runs out of stack on a long dotted one.
    static const QRegularExpression deepKey(
        R"((?:\.[ \t]*+(?:[\w-]++|"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"|'[^'\n]*+')[ \t]*+){32})");
    if (const qsizetype at = text.indexOf(deepKey); at >= 0) {
        reject(name, text, text.left(at).count('\n') + 1, "a key is nested deeper than the limit of 32");
    }
    try {
        return convert(toml::parse(text.toStdString()), {});
    } catch (const toml::parse_error& error) {
        reject(name, text, std::max<qsizetype>(error.source().begin.line, 1),
               printable(QString::fromStdString(std::string(error.description())), 200));
    }
}

QVariant TomlNode::toVariant() const {
    QVariantList list;
    QVariantMap map;
    for (const TomlNode& child : children) {
        if (type == Type::Array) {
            list.append(child.toVariant());
        } else {
            map.insert(child.key, child.toVariant());
        }
    }
    return type == Type::Scalar ? scalar : type == Type::Array ? QVariant(list) : QVariant(map);
}

QString TomlNode::source() const {
    if (type == Type::Scalar) {
        QString text = isDate ? scalar.toString() : tomlValue(scalar);
        const bool readsAsInteger = scalar.typeId() == QMetaType::Double && !text.contains(QRegularExpression("[.en]"));
        return readsAsInteger ? text + ".0" : text;
    }
    QStringList parts;
    for (const TomlNode& child : children) {
        parts.append(type == Type::Array ? child.source() : tomlKey(child.key) + " = " + child.source());
    }
    return type == Type::Array ? "[" + parts.join(", ") + "]" : "{" + parts.join(", ") + "}";
}

QString tomlValue(const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::Double: return numberText(value.toDouble());
    case QMetaType::QStringList: {
        QStringList parts;
        for (const QString& part : value.toStringList()) {
            parts.append(tomlValue(part));
        }
        return "[" + parts.join(", ") + "]";
    }
    case QMetaType::QString: {
        std::ostringstream text;
        text << toml::toml_formatter(toml::value(value.toString().toStdString()),
                                     toml::format_flags::allow_unicode_strings);
        return QString::fromStdString(text.str());
    }
    default: return value.toString();
    }
}

QString tomlKey(const QString& key) {
    static const QRegularExpression bare(R"(\A[A-Za-z0-9_-]+\z)");
    return key.contains(bare) ? key : tomlValue(key);
}

} // namespace gravwall
