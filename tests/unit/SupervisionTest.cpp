#include "app/supervisor/Policy.h"
#include "tests/unit/Helpers.h"

namespace gravwall::testing {
namespace {

/// The seconds until the watchdog speaks, or 1000.
int secondsUntilHang(const std::function<std::optional<KioskStatus>(int)>& status) {
    const double start = FakeTime().seconds;
    Watchdog watchdog(start, 11);
    int second = 1;
    while (second < 1000 && !watchdog.check(start + second, status(second))) {
        ++second;
    }
    return second;
}

TEST(Watchdog, tellsAHangFromADarkScreen) {
    const auto status = [](int frames, bool drawing) {
        return std::optional(KioskStatus{.drawing = drawing, .frames = frames});
    };
    EXPECT_EQ(secondsUntilHang([&](int second) { return status(second, true); }), 1000);
    EXPECT_EQ(secondsUntilHang([&](int) { return status(5, false); }), 1000);
    EXPECT_EQ(secondsUntilHang([&](int second) { return status(std::min(second, 100), true); }), 109);
    EXPECT_EQ(secondsUntilHang([&](int second) { return second <= 100 ? status(second, true) : std::nullopt; }), 109);
    EXPECT_EQ(secondsUntilHang([](int) { return std::nullopt; }), 11);
    EXPECT_FALSE(Watchdog(0, 11).check(3600, std::nullopt)) << "the supervisor itself was held up";
}

TEST(Watchdog, givesMoreTimeToAStartButNotToAWallThatHasDrawn) {
    for (const bool drawn : {false, true}) {
        Watchdog watchdog(0, 11);
        watchdog.check(0, KioskStatus{.drawing = true, .frames = drawn ? 1 : 0});
        int second = 1;
        for (; second < 100 && !watchdog.check(second, std::nullopt); ++second) {
            watchdog.extendStart();
        }
        EXPECT_EQ(second, drawn ? 9 : 100);
    }
}

/// A kiosk that answers only between its frames, which take that long from the tenth second on.
auto kioskAt(int secondsPerFrame, const KioskStatus& more = {}) {
    return [=](int second) {
        KioskStatus status = more;
        status.drawing = true;
        status.frames = second < 10 ? 60 * second : 600 + second / secondsPerFrame;
        return second < 10 || second % secondsPerFrame == 0 ? std::optional(status) : std::nullopt;
    };
}

TEST(Watchdog, endsAWallThatIsTooSlowToOperateUnlessItsOperatorIsAtWorkOrItIsInSafeMode) {
    EXPECT_EQ(secondsUntilHang(kioskAt(1)), 1000);
    for (const int seconds : {2, 5, 8}) {
        EXPECT_NEAR(secondsUntilHang(kioskAt(seconds)), 44, 5) << seconds;
        EXPECT_EQ(secondsUntilHang(kioskAt(seconds, {.safeMode = true})), 1000) << seconds;
    }
    for (const int seconds : {2, 8, 30}) {
        EXPECT_EQ(secondsUntilHang(kioskAt(seconds, {.attended = true})), 1000) << seconds;
    }
    EXPECT_EQ(secondsUntilHang(kioskAt(5000, {.attended = true})), 49);
}

/// For how long the wall is of no use, in all, before it is started in safe mode.
double secondsLostBeforeSafeMode(int goodSeconds, const std::function<std::optional<KioskStatus>(int)>& status) {
    RestartPolicy policy;
    double lost = 0;
    while (!policy.safeMode() && lost < 1000) {
        Watchdog watchdog(0, policy.startSeconds());
        std::optional<Hang> hang;
        int second = 0;
        while (!hang && ++second < 2000) {
            hang = watchdog.check(second, status(second));
        }
        lost += second - goodSeconds + policy.afterFailure(watchdog.secondsSinceFirstFrame(second), hang);
    }
    return lost;
}

TEST(RestartPolicy, aWallThatCannotBeOperatedIsInSafeModeWithinAMinuteWhateverTheCause) {
    for (const int seconds : {2, 8, 12, 5000}) {
        EXPECT_LT(secondsLostBeforeSafeMode(9, kioskAt(seconds)), 50) << seconds;
    }
    EXPECT_LT(
        secondsLostBeforeSafeMode(200, [](int second) { return second < 200 ? kioskAt(1)(second) : std::nullopt; }),
        50);
    EXPECT_LT(secondsLostBeforeSafeMode(9, kioskAt(5000, {.attended = true})), 50);
    EXPECT_LT(secondsLostBeforeSafeMode(0, [](int) { return std::nullopt; }), 55);
    EXPECT_LT(secondsLostBeforeSafeMode(0, [](int) { return KioskStatus{.drawing = true}; }), 55);
}

TEST(RestartPolicy, aMachineThatIsSlowToStartGetsEverMoreTime) {
    RestartPolicy policy;
    for (int attempt = 0; attempt < 12; ++attempt) {
        const Watchdog watchdog(0, policy.startSeconds());
        policy.afterFailure(watchdog.secondsSinceFirstFrame(policy.startSeconds()));
    }
    EXPECT_EQ(policy.startSeconds(), 60);
}

TEST(RestartPolicy, backsOffWithoutGivingUpAndLeavesSafeModeWhenNobodyWatches) {
    RestartPolicy policy;
    EXPECT_LT(policy.afterFailure(1), 1);
    policy.afterFailure(1);
    EXPECT_FALSE(policy.safeMode());
    policy.afterFailure(1);
    EXPECT_TRUE(policy.safeMode());
    for (int failure = 0; failure < 5000; ++failure) {
        ASSERT_LE(policy.afterFailure(1), 8);
    }
    EXPECT_EQ(policy.afterFailure(1), 8);
    EXPECT_FALSE(policy.wantsAnotherTry(4000, 5));
    EXPECT_TRUE(policy.wantsAnotherTry(4000, 500));
    EXPECT_FALSE(policy.safeMode());
    EXPECT_LT(policy.afterFailure(400 * 86400.0), 1);
}

} // namespace
} // namespace gravwall::testing
