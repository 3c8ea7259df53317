#include "app/wall/usage/Usage.h"

#include <gmock/gmock.h>

#include <QLocale>

#include <random>

namespace gravwall::testing {
namespace {

using ::testing::HasSubstr;

const QByteArray kSheetHeading = "date,hour,visits,touches,seconds_played,most_hands\n";
const QByteArray kGoodRow = "2027-03-05,14,11,1412,958,5\n";

/// The rows as the wall would write them, and then the faults.
std::string readAsMarch(const QByteArray& file) {
    QStringList faults;
    const QByteArray rows = csvOf(parseUsage(file, "usage/2027-03.csv", faults)).mid(kSheetHeading.size());
    return rows.toStdString() + faults.join('\n').toStdString();
}

TEST(UsageSheet, ARowIsReadHoweverASpreadsheetSpellsIt) {
    for (const QByteArray date :
         {"05/03/2027", "3/5/27", "27-03-05", "5.3.2027", "2027/3/5", "2027年3月5日", "05-Mar-27", "5-Mar",
          "Friday, March 5, 2027", "5. März 2027", "46451", "3/5/2027 12:00:00 AM"}) {
        EXPECT_EQ(readAsMarch(kSheetHeading + '"' + date + "\",14,11,1412,958,5"), kGoodRow.toStdString());
    }
    for (const QByteArray number : {"1412,00", "1.412", "1,412", "1.412,0", "1\u202F412", "1’412", "1,412E+03"}) {
        EXPECT_EQ(readAsMarch("2027-03-05;14;11;" + number + ";957,6;5"), kGoodRow.toStdString());
    }
    const QString wide = QString(QChar::ByteOrderMark) + QString(kSheetHeading + kGoodRow).replace(',', '\t');
    for (const QByteArray& file :
         QByteArrayList{QByteArray(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size()),
                        "sep=,\nSaved on 2027-03-31\n\n" + kSheetHeading + kGoodRow + ",,,,,\nTotal,,11,1412,958,5\n",
                        '"' + kSheetHeading.trimmed() + "\"\r" + kGoodRow.trimmed() + ";;\r",
                        "Note,Most hands,Seconds played,Touches,Visits,Hour,Date\n\"2; \"\"a\"\", "
                        "b\",5,958,1412,11,14,2027-03-05"}) {
        EXPECT_EQ(readAsMarch(file), kGoodRow.toStdString());
    }
}

TEST(UsageSheet, WhatIsLostOrInDoubtIsAFaultThatNamesTheLine) {
    const std::vector<std::pair<QByteArray, std::string>> cases{
        {"04/05/2027,9,1,1,1,1", R"(the date "04/05/2027")"},
        {"05/03/2026,9,1,1,1,1", R"(the date "05/03/2026")"},
        {"5 May 2027,9,1,1,1,1", R"(the date "5 May 2027")"},
        {"Mar 2027,9,1,1,1,1", R"(the date "Mar 2027")"},
        {"Mar-27,9,1,1,1,1", R"(the date "Mar-27")"},
        {"27-Mar-26,9,1,1,1,1", R"(the date "27-Mar-26")"},
        {"Friday,9,1,1,1,1", R"(the date "Friday")"},
        {"###,###,1,1,1,1", R"(the date "###")"},
        {"2027-03-06,24,1,1,1,1", R"(hour is "24")"},
        {"2027-03-06,9,1.5,1,1,1", R"(visits is "1.5")"},
        {"2027-03-06,9,1,-1,1,1", R"(touches is "-1")"},
        {"2027-03-06,9,1,1,,1", R"(seconds_played is "")"},
        {"2027-03-06,9,1,1,412,958,5", R"("2027-03-06,9,1,1,412,958,5" is no row)"},
        {"2027-03-06,9,1", R"("2027-03-06,9,1" is no row)"},
        {"2027-03-05,14,1,1,1,1", "an earlier row"}};
    for (const auto& [row, cause] : cases) {
        EXPECT_THAT(readAsMarch(kSheetHeading + kGoodRow + row),
                    HasSubstr(kGoodRow.toStdString() + "usage/2027-03.csv:3: " + cause));
    }
    EXPECT_THAT(readAsMarch("13/03/27,9,1,1,1,1\n14/03/27,9,1,1,1,1\n03/05/27,9,1,1,1,1"), HasSubstr(":3: the date"));
    EXPECT_THAT(readAsMarch("2027-03-05,9,4.000,1,1,1"), HasSubstr(R"(:1: visits is "4.000")"));
    EXPECT_THAT(readAsMarch("2027-03-05,9,4.000,1,1,1\n2027-03-06,9,4,1,1,1"), HasSubstr(",9,4000,"));
    EXPECT_THAT(readAsMarch("date,hour,visits\n2027-03-05,9,4"), HasSubstr(":1: there is no column touches"));
    EXPECT_THAT(readAsMarch(""), HasSubstr("the file is empty"));
}

TEST(UsageSheet, AMonthSurvivesAnyCountrysFormatsAndAnySorting) {
    std::mt19937 chance(1);
    const auto below = [&](int limit) { return static_cast<int>(chance() % limit); };
    for (const char* country : {"en_US", "en_GB", "de_DE", "de_CH", "fr_FR", "es_ES", "nl_NL", "sv_SE", "pl_PL",
                                "ru_RU", "hu_HU", "pt_BR", "ja_JP", "ko_KR"}) {
        const QLocale locale(country);
        for (int round = 0; round < 8; ++round) {
            const QDate month(2026 + below(6), 1 + below(12), 1);
            const QString separator(QChar("\t;,"[below(3)]));
            const int decimals = below(3);
            Usage usage;
            while (usage.size() < 20) {
                usage[{month.addDays(below(28)), below(24)}] = {1 + below(99), below(3000), 1.0 * below(3600),
                                                                below(9)};
            }
            QStringList lines{QString(kSheetHeading).trimmed().replace(',', separator)};
            for (const auto& [hour, counts] : usage) {
                QStringList cells{
                    locale.toString(hour.first, round % 2 == 0 ? QLocale::ShortFormat : QLocale::LongFormat)};
                for (const double number : {1.0 * hour.second, 1.0 * counts.visits, 1.0 * counts.touches,
                                            counts.secondsPlayed, 1.0 * counts.mostHands}) {
                    cells.append(locale.toString(number, 'f', decimals));
                }
                lines.append('"' + cells.join('"' + separator + '"') + '"');
            }
            std::ranges::shuffle(lines, chance);
            QStringList faults;
            EXPECT_TRUE(parseUsage(lines.join("\r\n").toUtf8(), month.toString("yyyy-MM'.csv'"), faults) == usage);
            EXPECT_EQ(faults.join("").toStdString(), "") << country;
        }
    }
}

} // namespace
} // namespace gravwall::testing
