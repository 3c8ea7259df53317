#include "app/wall/scenery/DecoderProcess.h"
#include "tests/support/Scratch.h"

#include <gmock/gmock.h>

namespace gravwall {
namespace {

using testing::failureOf;
using ::testing::HasSubstr;

/// A bitmap that takes a while and some memory, and needs no SVG.
const QByteArray& largePng() {
    static const QByteArray bytes = [] {
        const testing::Scratch scratch;
        QImage image(6000, 6000, QImage::Format_Mono);
        image.fill(1);
        image.save(scratch.path("large.png"));
        return scratch.read("large.png");
    }();
    return bytes;
}

TEST(Decoder, eachLimitHasItsOwnMessageAndHoldsOnlyOnce) {
    const auto refusalWithin = [](DecoderLimits limits) {
        return failureOf([&] { runDecoder(largePng(), 6000, limits); });
    };
    EXPECT_THAT(refusalWithin({.mebibytes = 64}), HasSubstr("takes more than 64 MiB of memory"));
    EXPECT_THAT(refusalWithin({.processorSeconds = 0.001}), HasSubstr("takes more than 0.001 s"));
    EXPECT_THAT(refusalWithin({.waitedSeconds = 0.001}), HasSubstr("had not finished after 0.001 s"));
    EXPECT_EQ(runDecoder(largePng(), 100).image.size(), QSize(100, 100));
}

TEST(Decoder, aCancelledFileIsNotCalledBadAndNoExportGoesWithoutIt) {
    const testing::Scratch scratch;
    scratch.write("large.png", largePng());
    const std::atomic<bool> cancelled = true;
    {
        const CancellableDecoding scope(cancelled);
        EXPECT_THROW(PictureFile::read(scratch.path("large.png")), NotDecoded);
        try {
            PictureFile::soundBytesOf(scratch.path("large.png"));
            ADD_FAILURE() << "it was decoded";
        } catch (const Failure& failure) {
            EXPECT_EQ(dynamic_cast<const BadInput*>(&failure), nullptr);
        }
    }
    EXPECT_EQ(PictureFile::soundBytesOf(scratch.path("large.png")), largePng());
}

} // namespace
} // namespace gravwall
