#include "app/core/settings/keys/DisplayKeys.h"
#include "app/wall/display/SliceRecipes.h"
#include "app/wall/display/SlicedCanvas.h"

#include <gmock/gmock.h>

#include <random>

namespace gravwall::testing {
namespace {

Slices slicesTyped(const QString& text) {
    return keys::kSlices.read(keys::kSlices.validated(text));
}

SlicedCanvas canvasWith(const Values& typed, QSize window) {
    Settings settings;
    for (auto value = typed.begin(); value != typed.end(); ++value) {
        settings.live.insert(value.key(), SettingsTable::require(value.key()).validated(*value));
    }
    return SlicedCanvas::fit(settings, window, {{}, window});
}

TEST(Slices, theRecipesGiveWhatATechnicianWouldWorkOut) {
    const SliceRecipe ribbon = SliceRecipe::named("ribbon");
    EXPECT_EQ(ribbon.make({4608, 384, 0}, {{3840, 2160}}).slices,
              slicesTyped("0 0 3840 384 0 0; 3840 0 768 384 0 384"));
    EXPECT_EQ(ribbon.make({4608, 384, 0}, {{1920, 1080}}).slices,
              slicesTyped("0 0 1920 384 0 0; 1920 0 1920 384 0 384; 3840 0 768 192 0 768; 3840 192 768 192 768 768"));
    EXPECT_EQ(ribbon.make({3024, 168, 1848}, {{1920, 1080}}).slices,
              slicesTyped("0 0 1848 168 0 0; 1848 0 1176 168 0 168"));

    const SliceRecipe projectors = SliceRecipe::named("projectors");
    const Slices pair = slicesTyped("0 0 1920 1080 0 0; 1664 0 1920 1080 1920 0");
    const WallOutputs two{{1920, 1080}, {{1920, 0, 1920, 1080}, {0, 0, 1920, 1080}}};
    EXPECT_EQ(projectors.make({2, 256}, two).slices, pair);
    EXPECT_TRUE(projectors.make({2, 256}, two).spans);
    EXPECT_EQ(projectors.make({2, 256}, {{3840, 1080}}).slices, pair);
    EXPECT_FALSE(projectors.make({2, 256}, {{3840, 1080}}).spans);
    EXPECT_EQ(projectors.numbersFor(pair, two), (QList{2, 256}));
    EXPECT_EQ(ribbon.numbersFor(pair, two), std::nullopt);
    EXPECT_THROW(projectors.make({3, 256}, two), BadInput);
}

TEST(Slices, aFoldShowsEachPixelOnceAndATouchOnItLandsOnThatPixel) {
    std::mt19937 random(1);
    const auto between = [&](int low, int high) { return std::uniform_int_distribution(low, high)(random); };
    int folded = 0;
    for (int round = 0; round < 400; ++round) {
        const QSize output(between(300, 4000), between(300, 2200));
        const QSize ribbon(between(output.width() + 1, 12000), between(16, 400));
        Slices slices;
        try {
            slices = SliceRecipe::named("ribbon").make({ribbon.width(), ribbon.height(), 0}, {output}).slices;
        } catch (const BadInput&) {
            const int rows = (ribbon.width() + output.width() - 1) / output.width();
            ASSERT_TRUE(rows * ribbon.height() > output.height() || rows > kMostSlices) << round;
            continue;
        }
        ++folded;
        const SlicedCanvas canvas = canvasWith({{"display.slices", Domain<Slices>::written(slices)}}, output);
        ASSERT_EQ(canvas.fault(), "") << round;
        ASSERT_EQ(canvas.size(), ribbon) << round;
        ASSERT_EQ(shareShown(slices), 1) << round;
        int pixels = 0;
        for (const auto& [from, to] : slices) {
            pixels += from.width() * from.height();
            const QPointF within(between(0, from.width() - 1) + 0.5, between(0, from.height() - 1) + 0.5);
            const QPointF place =
                canvas.through({(to.x() + within.x()) / output.width(), (to.y() + within.y()) / output.height()});
            ASSERT_NEAR(place.x() * ribbon.width(), from.x() + within.x(), 1e-6) << round;
            ASSERT_NEAR(place.y() * ribbon.height(), from.y() + within.y(), 1e-6) << round;
        }
        ASSERT_EQ(pixels, ribbon.width() * ribbon.height()) << round;
    }
    EXPECT_GT(folded, 150);
}

TEST(Slices, anAreaIsOneSliceWhereverItsCanvasBegins) {
    const SlicedCanvas area = canvasWith({{"display.area", "31 17 401 243"}}, {640, 360});
    EXPECT_EQ(area.size(), QSize(401, 243));
    EXPECT_EQ(area, canvasWith({{"display.slices", "500 9 401 243 31 17"}}, {640, 360}));
    const SlicedCanvas both =
        canvasWith({{"display.area", "0 0 99 99"}, {"display.slices", "0 0 50 50 0 0"}}, {640, 360});
    EXPECT_EQ(both.size(), QSize(50, 50));
    EXPECT_THAT(both.fault().toStdString(), ::testing::HasSubstr("display.area has no effect"));
}

TEST(Slices, theKnockAndTheSeatTurnWithTheWall) {
    // An L with no top right. A quarter turn clockwise takes a visitor's top left there.
    Values typed{{"display.slices", "0 0 200 100 0 0; 0 100 400 300 0 100"}, {"kiosk.knock_corner", "top-left"}};
    EXPECT_EQ(canvasWith(typed, {500, 500}).fault(), "");
    EXPECT_EQ(canvasWith(typed, {500, 500}).seat(), QRectF(0, 0.25, 1, 0.75));
    typed["display.rotation"] = 90;
    EXPECT_EQ(canvasWith(typed, {500, 500}).size(), QSize(500, 500));
    typed["kiosk.knock_corner"] = "top-right";
    EXPECT_EQ(canvasWith(typed, {500, 500}).seat(), QRectF(0.25, 0, 0.75, 1));
}

TEST(Slices, screensAreCalibratedOneByOneUnlessTheyAreBlended) {
    const QList<QRect> screens{{0, 0, 100, 100}, {100, 0, 100, 100}};
    EXPECT_EQ(canvasWith({{"display.slices", "0 0 100 100 0 0; 150 0 100 100 100 0"}}, {200, 100}).partsOn(screens),
              (QList<QRectF>{{0, 0, 0.4, 1}, {0.6, 0, 0.4, 1}}));
    EXPECT_EQ(canvasWith({{"display.slices", "0 0 100 100 0 0; 80 0 100 100 100 0"}}, {200, 100}).partsOn(screens),
              (QList<QRectF>{{0, 0, 1, 1}}));
}

} // namespace
} // namespace gravwall::testing
