#include "app/remote/Cue.h"

#include "app/core/base/Errors.h"

namespace gravwall {
namespace {

/// All that a float holds. More would turn 0.005 into a number just below a range that starts there.
constexpr int kFloatDigits = 7;

bool isWord(const QVariant& argument) {
    return argument.typeId() == QMetaType::QString;
}

Cue setting(QStringList parts, QVariantList arguments) {
    if (parts.isEmpty() && !arguments.isEmpty() && isWord(arguments.front())) {
        parts.append(arguments.takeFirst().toString());
    }
    if (parts.isEmpty() || arguments.isEmpty() || !std::ranges::all_of(arguments, &QVariant::isValid)) {
        throw BadInput("it needs a setting and a number or a word, like /gravwall/set/gravity/strength 0.3");
    }
    for (QVariant& argument : arguments) {
        argument = isWord(argument) ? argument : QString::number(argument.toDouble(), 'g', kFloatDigits).toDouble();
    }
    return {Cue::Verb::Set, parts.join('.'), arguments.size() == 1 ? arguments.front() : arguments};
}

/// The name may be in the address, or be one word or several. A number may follow, as a button sends it.
Cue press(Cue::Verb verb, QStringList words, QVariantList arguments) {
    const bool hasLevel = !arguments.isEmpty() && !isWord(arguments.back());
    const QVariant level = hasLevel ? arguments.takeLast() : QVariant();
    if (level.isValid() && level.toDouble() == 0) {
        return {};
    }
    for (const QVariant& argument : arguments) {
        words.append(argument.toString());
    }
    const QString name = words.join(' ').simplified();
    if (name.isEmpty()) {
        throw BadInput("it needs a name, like /gravwall/preset Calm or /gravwall/do/scatter");
    }
    return {verb, name};
}

} // namespace

Cue Cue::parse(const OscMessage& message) {
    const QStringList parts = QString::fromUtf8(message.address).split('/', Qt::SkipEmptyParts);
    const QString verb = parts.value(0).toLower() == "gravwall" ? parts.value(1).toLower() : QString();
    if (verb == "set") {
        return setting(parts.mid(2), message.arguments);
    }
    if (verb == "preset" || verb == "do") {
        return press(verb == "do" ? Verb::Do : Verb::Preset, parts.mid(2), message.arguments);
    }
    throw BadInput("the address must start /gravwall/set, /gravwall/preset or /gravwall/do");
}

} // namespace gravwall
