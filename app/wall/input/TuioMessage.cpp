#include "app/wall/input/TuioMessage.h"

#include "app/core/base/Wording.h"

#include <QMap>

#include <cmath>

namespace gravwall {
namespace {

using Shape = TuioMessage::Shape;

constexpr qsizetype kLongestName = 80;
/// A lidar sees people many times a low wall's height away. A position that is further still is in pixels.
constexpr double kFurthestFraction = 20;
/// The frame numbers that stand outside the order, in versions 1 and 2.
constexpr int kRepeat = -1;
constexpr int kUnordered = 0;
/// Among the arguments of /tuio2/ptr. It is negative above the surface.
constexpr qsizetype kPressure = 8;

struct Layout {
    Shape shape = Shape::Cursor;
    qsizetype x = 1; ///< The index of x among the arguments, counted from the id.
};

std::optional<Layout> layoutOf(const QByteArray& address) {
    static const QMap<QByteArray, Layout> layouts = [] {
        QMap<QByteArray, Layout> all{{"/tuio2/ptr", {Shape::Cursor, 3}}, {"/tuio2/p3d", {Shape::Cursor, 3}},
                                     {"/tuio2/tok", {Shape::Object, 3}}, {"/tuio2/t3d", {Shape::Object, 3}},
                                     {"/tuio2/bnd", {Shape::Blob, 1}},   {"/tuio2/b3d", {Shape::Blob, 1}}};
        for (const QByteArray space : {"/tuio/2D", "/tuio/25D", "/tuio/3D"}) {
            all.insert(space + "cur", {Shape::Cursor, 1});
            all.insert(space + "obj", {Shape::Object, 2});
            all.insert(space + "blb", {Shape::Blob, 1});
        }
        return all;
    }();
    return layouts.contains(address) ? std::optional(layouts[address]) : std::nullopt;
}

/// NaN if it is none.
double numberIn(const QVariant& argument) {
    bool numeric = false;
    const double number = argument.toDouble(&numeric);
    return numeric ? number : std::nan("");
}

/// Patching tools send every number as a float.
std::optional<int> integerIn(const QVariant& argument) {
    const double number = numberIn(argument);
    const bool whole = std::abs(number) < 0x1p53 && number == std::floor(number);
    return whole ? std::optional(static_cast<int>(static_cast<qint64>(number))) : std::nullopt;
}

void readAlive(const QVariantList& ids, TuioMessage& read) {
    read.alive.emplace();
    for (const QVariant& argument : ids.mid(0, TuioMessage::kMostIds)) {
        if (const std::optional<int> id = integerIn(argument)) {
            read.alive->insert(*id);
        }
    }
}

void readMove(const QVariantList& arguments, Layout layout, bool hovers, TuioMessage& read) {
    const std::optional<int> id = integerIn(arguments.value(0));
    const QPointF position(numberIn(arguments.value(layout.x)), numberIn(arguments.value(layout.x + 1)));
    if (id && std::abs(position.x()) <= kFurthestFraction && std::abs(position.y()) <= kFurthestFraction) {
        read.move = {*id, {position, layout.shape, hovers}};
    } else if (id && std::isfinite(position.x() + position.y())) {
        read.refusal = "its positions are far outside 0 to 1; have the tracker send fractions, not pixels";
    } else {
        read.refusal = "a message lacks its id or its position";
    }
}

void readFrameNumber(const QVariant& argument, int unnumbered, TuioMessage& read) {
    const std::optional<int> number = integerIn(argument);
    read.frame = number == unnumbered ? std::nullopt : number;
    if (!number) {
        read.refusal = "a frame lacks its number";
    }
}

TuioMessage fromVersion1(const OscMessage& message, Layout layout) {
    TuioMessage read{.profile = message.address};
    const QString command = message.arguments.value(0).toString();
    const QVariantList arguments = message.arguments.mid(1);
    if (command == "source" && arguments.size() == 1) {
        read.source = arguments.front().toString().left(kLongestName);
    } else if (command == "alive") {
        readAlive(arguments, read);
    } else if (command == "set") {
        readMove(arguments, layout, false, read);
    } else if (command == "fseq") {
        read.endsFrame = true;
        readFrameNumber(arguments.value(0), kRepeat, read);
    } else {
        read.refusal = QString(R"("%1" is no command of TUIO)").arg(printable(command, kLongestName));
    }
    return read;
}

} // namespace

TuioMessage TuioMessage::from(const OscMessage& message) {
    const auto& [address, arguments] = message;
    const std::optional<Layout> layout = layoutOf(address);
    if (layout && address.startsWith("/tuio/")) {
        return fromVersion1(message, *layout);
    }
    TuioMessage read{.profile = "/tuio2"};
    if (layout) {
        readMove(arguments, *layout, address == "/tuio2/ptr" && numberIn(arguments.value(kPressure)) < 0, read);
    } else if (address == "/tuio2/frm") {
        read.beginsFrame = true;
        readFrameNumber(arguments.value(0), kUnordered, read);
        if (const QString name = arguments.value(3).toString(); !name.isEmpty()) {
            read.source = name.left(kLongestName);
        }
    } else if (address == "/tuio2/alv") {
        read.endsFrame = true;
        readAlive(arguments, read);
    } else {
        return {.refusal = printable(QString::fromUtf8(address), kLongestName) + " is no TUIO profile with positions"};
    }
    return read;
}

} // namespace gravwall
