#include "app/core/settings/Rebase.h"

#include "app/core/settings/Labels.h"
#include "tests/unit/Helpers.h"

#include <random>

namespace gravwall::testing {
namespace {

const QString kListKey = "look.colours";

QStringList mergedColours(const QStringList& seen, const QStringList& ours, const QStringList& theirs,
                          OnConflict onConflict = OnConflict::Refuse) {
    const Settings settings{.operatorFile = {{kListKey, theirs}}};
    return rebased({{kListKey, ours}}, {{kListKey, seen}}, settings, onConflict)[kListKey].toStringList();
}

QString grey(int level) {
    return QString::asprintf("#0000%02x", level);
}

TEST(Rebase, keepsBothSidesChangesToDifferentEntriesAndMakesARepeatedChangeOnce) {
    std::mt19937 chance(24);
    for (int round = 0; round < 100; ++round) {
        QStringList seen;
        std::array<QStringList, 2> sides;
        QStringList both;
        // Each side replaces, removes or adds entries. An untouched one after each change leaves it only one reading.
        for (int place = 0; place < 4; ++place) {
            const QStringList was{grey(10 * place), grey(10 * place + 1), grey(10 * place + 2)};
            const std::array<QStringList, 4> changes{
                was, {grey(100 + place), was[1], was[2]}, was.mid(1), QStringList{grey(200 + place)} + was};
            const QStringList& is = changes.at(chance() % changes.size());
            const std::size_t side = chance() % 2;
            seen += was;
            both += is;
            sides.at(side) += is;
            sides.at(1 - side) += was;
        }
        ASSERT_EQ(mergedColours(seen, sides[0], sides[1]), both) << round;
        ASSERT_EQ(mergedColours(seen, sides[0], both), both) << round;
    }
}

TEST(Rebase, keepsChangesToNeighboursAndAdditionsAtTheSamePlace) {
    EXPECT_EQ(mergedColours({grey(1), grey(2)}, {grey(3), grey(2)}, {grey(1), grey(4)}),
              (QStringList{grey(3), grey(4)}));
    EXPECT_EQ(mergedColours({grey(1)}, {grey(1), grey(2)}, {grey(1), grey(3)}),
              (QStringList{grey(1), grey(3), grey(2)}));
}

TEST(Rebase, refusesTwoChangesOfOneEntryOrValueUnlessToldToOverrule) {
    const QStringList seen{grey(1), grey(2), grey(3)};
    const QStringList ours{grey(4), grey(2), grey(3)};
    const QStringList theirs{grey(5), grey(2), grey(6)};
    EXPECT_THROW(std::ignore = mergedColours(seen, ours, theirs), Conflict);
    EXPECT_EQ(mergedColours(seen, ours, theirs, OnConflict::Overrule), (QStringList{grey(4), grey(2), grey(6)}));

    const Settings settings{.operatorFile = {{"look.glow", 2.0}}};
    const auto glow = [&](const QVariant& from, const QVariant& to, OnConflict onConflict) {
        return rebased({{"look.glow", to}}, {{"look.glow", from}}, settings, onConflict)["look.glow"];
    };
    EXPECT_THROW(glow(1, 3, OnConflict::Refuse), Conflict);
    EXPECT_EQ(glow(1, 3, OnConflict::Overrule), 3);
    EXPECT_EQ(glow("2", 3, OnConflict::Refuse), 3);
    EXPECT_EQ(glow(1, 2, OnConflict::Refuse), 2);
}

TEST(Labels, replaceEveryKeyAndTellAllSettingsApartButLeaveFileNamesAlone) {
    QSet<QString> labels;
    for (const Setting& row : SettingsTable::rows()) {
        EXPECT_EQ(withLabels(row.key + " is off, so set " + row.key + "."),
                  fullLabelOf(row) + " is off, so set " + fullLabelOf(row) + ".");
        labels.insert(fullLabelOf(row));
    }
    EXPECT_EQ(labels.size(), std::ssize(SettingsTable::rows()));
    EXPECT_EQ(withLabels("look.glow.png and old/look.glow"), "look.glow.png and old/look.glow");
}

} // namespace
} // namespace gravwall::testing
