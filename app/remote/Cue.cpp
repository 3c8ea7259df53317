#include "app/remote/Cue.h"

#include "app/core/settings/Slider.h"

#include <QRegularExpression>

#include <cmath>

namespace gravwall {
namespace {

/// All that a float holds. More would turn 0.005 into a number just below a range that starts there.
constexpr int kFloatDigits = 7;
/// A controller may add quotes to those that were typed. The limit bounds the work for a datagram of nothing else.
constexpr int kMostQuotes = 3;

bool isWord(const QVariant& argument) {
    return argument.typeId() == QMetaType::QString;
}

/// Takes off one pair of quotes, of any language. The two need not match, since a keyboard may have curled only one.
QString withoutOuterQuotes(const QString& text) {
    static const QString quote =
        R"(["'`\p{Pi}\p{Pf}\x{B4}\x{201A}\x{201E}\x{2032}\x{2033}\x{3008}-\x{300F}\x{301D}-\x{301F}\x{FF02}\x{FF07}])";
    static const QRegularExpression quoted(R"((?s)\A\\?)" + quote + R"((.*?)\\?)" + quote + R"(\z)");
    const QRegularExpressionMatch match = quoted.match(text.trimmed());
    return match.hasMatch() ? match.captured(1).replace(R"(\")", "\"").trimmed() : text;
}

QString unquoted(QString text) {
    for (int pair = 0; pair < kMostQuotes; ++pair) {
        text = withoutOuterQuotes(text);
    }
    return text;
}

/// The number that an argument is, or that it spells.
std::optional<double> numberIn(const QVariant& argument) {
    bool numeric = false;
    const double number = (isWord(argument) ? QVariant(unquoted(argument.toString())) : argument).toDouble(&numeric);
    return numeric && !std::isnan(number) ? std::optional(number) : std::nullopt;
}

const Preset* findMeant(const QString& name, const Presets& presets) {
    QStringList spellings{name};
    for (int pair = 0; pair < kMostQuotes; ++pair) {
        spellings.append(withoutOuterQuotes(spellings.back()));
    }
    // A controller that parts a name at its spaces may quote each word.
    QStringList words = name.left(kMostQuotes * Presets::kLongestName).split(' ');
    std::ranges::transform(words, words.begin(), unquoted);
    spellings.append(words.join(' '));
    spellings.removeDuplicates();
    for (const QString& spelling : std::as_const(spellings)) {
        for (const QString& each : {spelling, QString(spelling).replace('_', ' ')}) {
            if (const Preset* preset = presets.find(each)) {
                return preset;
            }
        }
    }
    return nullptr;
}

Cue setting(QStringList parts, QVariantList arguments, bool byFader) {
    if (parts.isEmpty() && !arguments.isEmpty() && isWord(arguments.front())) {
        parts.append(arguments.takeFirst().toString());
    }
    if (byFader && (parts.isEmpty() || arguments.size() != 1 || !numberIn(arguments.front()))) {
        throw BadInput("it needs a setting and a number from 0 to 1, like /gravwall/fader/look/glow 0.5");
    }
    if (parts.isEmpty() || arguments.isEmpty() || !std::ranges::all_of(arguments, &QVariant::isValid)) {
        throw BadInput("it needs a setting and a number or a word, like /gravwall/set/gravity/strength 0.3");
    }
    for (QVariant& argument : arguments) {
        argument = isWord(argument) ? QVariant(unquoted(argument.toString()))
                                    : QString::number(argument.toDouble(), 'g', kFloatDigits).toDouble();
    }
    return {Cue::Verb::Set, unquoted(parts.join('.')), arguments.size() == 1 ? arguments.front() : arguments, byFader};
}

/// The name may be in the address, or be one word or several. A number may follow, as a button sends it.
Cue press(Cue::Verb verb, QStringList words, const QVariantList& arguments, const Presets* presets) {
    for (const QVariant& argument : arguments) {
        words.append(argument.toString());
    }
    const auto namesPreset = [&](const QStringList& some) {
        return presets != nullptr && findMeant(some.join(' '), *presets) != nullptr;
    };
    if (const std::optional<double> level = arguments.isEmpty() ? std::nullopt : numberIn(arguments.back())) {
        const QStringList before = words.first(words.size() - 1);
        const bool isButton = ((*level == 0 || *level == 1) && namesPreset(before)) || !namesPreset(words);
        if (isButton && *level == 0) {
            return {};
        }
        // A number alone stays, so that the refusal can say that nothing has that name.
        words = isButton && !(before.isEmpty() && presets != nullptr) ? before : words;
    }
    const QString sent = words.join(' ').simplified();
    const QString name = verb == Cue::Verb::Do ? unquoted(sent) : sent;
    if (name.isEmpty()) {
        throw BadInput("it needs a name, like /gravwall/preset Calm or /gravwall/do/scatter");
    }
    return {verb, name};
}

/// Choices, and the two states of a switch, share a fader's way evenly.
QVariant valueOnFader(const Setting& setting, double fraction) {
    if (!setting.choices.isEmpty()) {
        const auto count = static_cast<double>(setting.choices.size());
        return setting.choices[static_cast<qsizetype>(std::clamp(fraction * count, 0.0, count - 1))];
    }
    switch (setting.kind) {
    case Setting::Kind::Switch: return fraction >= 0.5;
    case Setting::Kind::Number:
    case Setting::Kind::Integer: return Slider(setting).valueAt(fraction);
    default: throw BadInput(setting.key + " has no range or choices for a fader to span");
    }
}

} // namespace

Cue Cue::parse(const OscMessage& message, const Presets* presets) {
    const QStringList parts = QString::fromUtf8(message.address).split('/', Qt::SkipEmptyParts);
    const QString verb = parts.value(0).toLower() == "gravwall" ? parts.value(1).toLower() : QString();
    if (verb == "set" || verb == "fader") {
        return setting(parts.mid(2), message.arguments, verb == "fader");
    }
    if (verb == "preset") {
        return press(Verb::Preset, parts.mid(2), message.arguments, presets);
    }
    if (verb == "do") {
        return press(Verb::Do, parts.mid(2), message.arguments, nullptr);
    }
    throw BadInput("the address must start /gravwall/set, /gravwall/fader, /gravwall/preset or /gravwall/do");
}

QVariant Cue::valueFor(const Setting& setting) const {
    const std::optional<double> number = numberIn(value);
    if (!number) {
        return value;
    }
    if (byFader || setting.kind == Setting::Kind::Switch) {
        return valueOnFader(setting, *number);
    }
    if (setting.kind != Setting::Kind::Number && setting.kind != Setting::Kind::Integer) {
        return value;
    }
    const Setting::Range& range = setting.range;
    const double wanted = setting.kind == Setting::Kind::Integer ? std::round(*number) : *number;
    return range.zeroIsOff && wanted <= 0 ? 0.0 : std::clamp(wanted, range.low, range.high);
}

const Preset& presetMeantBy(const QString& name, const Presets& presets) {
    const Preset* preset = findMeant(name, presets);
    return preset != nullptr ? *preset : presets.require(unquoted(name));
}

} // namespace gravwall
