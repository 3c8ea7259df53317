#include "app/wall/display/SliceRecipes.h"

#include "app/core/base/Wording.h"

namespace gravwall {
namespace {

Setting wholeField(const char* name, const char* label, const Domain<int>& numbers) {
    Setting field{About{.key = name, .page = Page::Display, .label = label, .help = ""}};
    numbers.describe(field);
    return field;
}

/// One screen is shared out evenly, as a splitter or a graphics driver's joined display does.
QList<QRect> projectorsOn(const WallOutputs& outputs, int count) {
    QList<QRect> projectors = outputs.screens;
    if (projectors.size() > 1 && projectors.size() != count) {
        throw BadInput(QString("%1 screens are plugged in, and not %2; unplug the others, or type the slices")
                           .arg(projectors.size())
                           .arg(count));
    }
    if (projectors.size() != count) {
        const int width = outputs.present.width() / count;
        projectors.clear();
        for (int index = 0; index < count; ++index) {
            projectors.append({index * width, 0, width, outputs.present.height()});
        }
    }
    std::ranges::sort(projectors, {}, [](const QRect& each) { return std::pair(each.x(), each.y()); });
    return projectors;
}

SliceRecipe::Result blend(const QList<int>& numbers, const WallOutputs& outputs) {
    const int overlap = numbers[1];
    Slices slices;
    int left = 0;
    for (const QRect& projector : projectorsOn(outputs, numbers[0])) {
        if (overlap >= projector.width()) {
            throw BadInput(QString("the overlap must be less than a projector's %1 pixels").arg(projector.width()));
        }
        slices.append({{{left, 0}, projector.size()}, projector.topLeft()});
        left += projector.width() - overlap;
    }
    return {slices, outputs.screens.size() > 1};
}

QList<int> guessBlend(const Slices& slices, const WallOutputs& /*outputs*/) {
    return {static_cast<int>(slices.size()), slices.value(0).from.width() - slices.value(1).from.x()};
}

/// The piece as the fewest equal bands that fit into the room side by side; or none.
Slices bandsOf(const QRect& piece, const QRect& room) {
    for (int count = 1; count * piece.width() <= room.width() && count <= kMostSlices; ++count) {
        const int height = piece.height() / count;
        if (height * count == piece.height() && height <= room.height()) {
            Slices bands;
            for (int band = 0; band < count; ++band) {
                bands.append({{piece.x(), band * height, piece.width(), height}, {band * piece.width(), room.y()}});
            }
            return bands;
        }
    }
    return {};
}

SliceRecipe::Result fold(const QList<int>& numbers, const WallOutputs& outputs) {
    const QSize ribbon(numbers[0], numbers[1]);
    const QSize output = outputs.present;
    const int row = numbers[2] == 0 ? output.width() : numbers[2];
    Slices slices;
    for (int left = 0, top = 0; left < ribbon.width(); left += row, top += ribbon.height()) {
        const Slices bands = bandsOf({left, 0, std::min(row, ribbon.width() - left), ribbon.height()},
                                     {0, top, std::min(row, output.width()), output.height() - top});
        if (bands.isEmpty()) {
            const int rows = (ribbon.width() + row - 1) / row;
            throw BadInput(QString("folded, a ribbon of %1 needs a screen of %2 pixels, and this one has %3")
                               .arg(sizeText(ribbon), sizeText({std::min(row, ribbon.width()), rows * ribbon.height()}),
                                    sizeText(output)));
        }
        slices += bands;
    }
    if (slices.size() > kMostSlices) {
        throw BadInput(QString("that takes %1 slices, and there can be %2").arg(slices.size()).arg(kMostSlices));
    }
    return {slices};
}

QList<int> guessFold(const Slices& slices, const WallOutputs& outputs) {
    const int row = slices.value(0).from.width();
    const QSize ribbon = canvasOf(slices).size();
    return {ribbon.width(), ribbon.height(), slices.size() == 1 || row == outputs.present.width() ? 0 : row};
}

} // namespace

std::optional<QList<int>> SliceRecipe::numbersFor(const Slices& slices, const WallOutputs& outputs) const try {
    const QList<int> numbers = guess(slices, outputs);
    for (qsizetype index = 0; index < numbers.size(); ++index) {
        std::ignore = fields[index].validated(numbers[index]);
    }
    return make(numbers, outputs).slices == slices ? std::optional(numbers) : std::nullopt;
} catch (const BadInput&) {
    return std::nullopt;
}

const std::vector<SliceRecipe>& SliceRecipe::all() {
    static const std::vector<SliceRecipe> recipes{
        {.name = "whole",
         .title = QT_TR_NOOP("Whole screen"),
         .help = QT_TR_NOOP("The wall is all of the screen, in one piece."),
         .fields = {},
         .make = [](const QList<int>&, const WallOutputs&) { return Result(); },
         .guess = [](const Slices&, const WallOutputs&) { return QList<int>(); }},
        {.name = "projectors",
         .title = QT_TR_NOOP("Projectors"),
         .help = QT_TR_NOOP("Projectors side by side, which blend their own edges. Give the overlap that is set in "
                            "them, in pixels. Each has a screen of its own, or they share one evenly."),
         .fields = {wholeField("count", QT_TR_NOOP("Projectors"), {.fallback = 2, .low = 2, .high = kMostSlices}),
                    wholeField("overlap", QT_TR_NOOP("Overlap"), {.fallback = 256, .low = 0, .high = 8192})},
         .make = blend,
         .guess = guessBlend},
        {.name = "ribbon",
         .title = QT_TR_NOOP("Folded ribbon"),
         .help = QT_TR_NOOP("An LED wall that is wider than the screen, folded into rows from the top left. Give its "
                            "size in pixels. A row width of 0 takes the screen's."),
         .fields = {wholeField("width", QT_TR_NOOP("Width"),
                               {.fallback = 4608, .low = kShortestCanvasSide, .high = kLongestCanvasSide}),
                    wholeField("height", QT_TR_NOOP("Height"),
                               {.fallback = 384, .low = kShortestCanvasSide, .high = kLongestCanvasSide}),
                    wholeField("row_width", QT_TR_NOOP("Row width"),
                               {.fallback = 0, .low = 0, .high = kLongestCanvasSide})},
         .make = fold,
         .guess = guessFold}};
    return recipes;
}

const SliceRecipe& SliceRecipe::named(const QString& name) {
    QStringList names;
    for (const SliceRecipe& recipe : all()) {
        if (recipe.name == name) {
            return recipe;
        }
        names.append(recipe.name);
    }
    throw BadInput(QString(R"(there is no recipe "%1"; %2)").arg(printable(name), didYouMean(name, names)));
}

} // namespace gravwall
