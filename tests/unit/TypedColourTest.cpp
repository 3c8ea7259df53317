#include "app/core/settings/SettingsFile.h"
#include "tests/unit/Helpers.h"

namespace gravwall::testing {
namespace {

QStringList colours(const QString& typed) {
    return parseAssignment("look.colours=" + typed).second.toStringList();
}

TEST(TypedColours, areReadAsInCssAloneAndAmongOthers) {
    for (const QString typed : {"rgb(255, 136, 0)", "RGB(255,136,0)", "rgb(255 136 0)", "rgba(255, 136, 0, 1.0)",
                                "rgb(100% 53.3% 0% / 100%)", "#ff8800ff", "#FF8800", "ff8800", "#f80", "#f80f"}) {
        EXPECT_EQ(colours(typed), QStringList{"#ff8800"}) << typed.toStdString();
        EXPECT_EQ(colours("[\"" + typed + "\"]"), QStringList{"#ff8800"}) << typed.toStdString();
        EXPECT_EQ(colours("teal " + typed + "; navy, " + typed).join(' '), "#008080 #ff8800 #000080 #ff8800");
    }
    for (int level = 0; level < 256; ++level) {
        ASSERT_EQ(colours(QString("rgb(0, %1, 0)").arg(level)).front(), QString::asprintf("#00%02x00", level));
    }
}

TEST(TypedColours, thatAreNotOpaqueOrNoColoursGetTheCause) {
    for (const QString typed : {"#ff880080", "#f808", "rgba(255, 136, 0, 0.5)", "rgb(255 136 0 / 50%)"}) {
        EXPECT_THAT(failureOf([&] { colours(typed); }),
                    HasSubstr(R"(is not opaque, and particles have no transparency; write "#ff8800")"));
    }
    for (const QString typed :
         {"rgb(256, 0, 0)", "rgb(-1, 0, 0)", "rgb(nan, 0, 0)", "rgb(1, 2)", "#ff880", "#fff000fff"}) {
        EXPECT_THAT(failureOf([&] { colours(typed); }), HasSubstr(typed.toStdString() + "\" is no colour"));
    }
}

} // namespace
} // namespace gravwall::testing
