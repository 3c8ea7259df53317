#include "app/core/settings/Parameters.h"
#include "app/core/settings/PresetSchedule.h"
#include "app/core/settings/SettingsFile.h"
#include "app/core/settings/StateFolder.h"
#include "tests/support/Rig.h"
#include "tests/unit/Helpers.h"

#include <QTimeZone>

#include <bitset>
#include <random>

namespace gravwall::testing {
namespace {

using Pairs = std::vector<std::pair<QString, QString>>;

TEST(TypedHours, areReadAsTheyWereMeantWithNoRemark) {
    for (const auto& [meant, spellings] : Pairs{
             {"10:00-17:00",
              "10-17|10am-5pm|10:00 AM - 5:00 PM|10:00 to 17:00|10:00—17:00|10 a.m. – 5 p.m.|10-5pm|10am-5|"
              "10h-17h|10.00 - 17.00 Uhr|10:00\u202fAM\u2009–\u20095:00\u202fPM|10:00-17:00,"},
             {"10:00-12:00, 13:00-17:00", "10:00-12:00; 13:00-17:00|10-12 and 13-17|10am-noon, 1-5pm|10-12pm / 1pm-5"},
             {"closed", "off|OFF|Closed|"},
             {"00:00-24:00", "24/7|0-24|All day|Open 24 hours"},
             {"00:30-12:30", "12:30am-12:30pm|0h30-12h30"},
             {"09:00-21:00", "9-9pm|9am-9"},
             {"20:00-02:00", "8pm-2am|20:00-2:00|8pm-2|20-2"},
             {"20:00-01:00, 02:00-04:00", "8pm-1am, 2am-4am|20:00-1:00, 2:00-4:00|20-1 and 2-4"},
             {"20:00-24:00, 00:00-02:00", "8pm-midnight, midnight-2am"},
             {"02:00-04:00, 20:00-01:00", "2am-4am, 8pm-1am"},
             {"18:00-24:00", "6pm-midnight|18:00-0:00"},
             {"01:00-05:00", "01:00-05:00|01:00-5:00|1:00-05:00|1am-5am|1-5am"},
             {"12:00-05:00", "12:00-05:00|noon-5am"},
             {"10:00-24:00", "10-midnight"},
             {"06:00-22:00", "6:00-22:00"},
             {"08:00-11:00", "8:00-11:00"}}) {
        for (const QString& typed : spellings.split('|')) {
            EXPECT_EQ(DayHours::normalize(typed), meant) << typed.toStdString();
            EXPECT_FALSE(DayHours::doubt(typed)) << typed.toStdString();
        }
    }
}

TEST(TypedHours, thatMayMeanTheAfternoonKeepTheirReadingAndGetARemarkThatOutlastsASave) {
    for (const auto& [typed, reading, afternoon] : std::vector<std::array<QString, 3>>{
             {"8:00-12:00, 1:00-5:00", "08:00-12:00, 01:00-05:00", "08:00-12:00, 13:00-17:00"},
             {"12:00-5:00", "12:00-05:00", "12:00-17:00"},
             {"12:00-1:00, 2:00-5:00", "12:00-01:00, 02:00-05:00", "12:00-13:00, 14:00-17:00"},
             {"12:00-10:00", "12:00-10:00", "12:00-22:00"},
             {"13:30-5:00", "13:30-05:00", "13:30-17:00"},
             {"9-12, 7-10", "09:00-12:00, 07:00-10:00", "09:00-12:00, 19:00-22:00"}}) {
        const SettingsFile file{.values = settingsWith({"hours.monday=" + typed}).commandLine};
        const Settings saved{.operatorFile = SettingsFile::parse(file.toToml({}), {}).values};
        EXPECT_EQ(DayHours::parse(saved.operatorFile.value("hours.monday").toString()).text(), reading);
        EXPECT_THAT(
            linesOf(saved.doubts()).join('\n').toStdString(),
            ::testing::AllOf(HasSubstr("hours.monday: "), HasSubstr("afternoon write \"" + afternoon.toStdString())));
    }
    EXPECT_TRUE(linesOf(settingsWith().doubts()).isEmpty());
}

TEST(TypedHours, thatFollowAnEveningButAreNotOfItsNightGetARemark) {
    for (const auto& [typed, morning] :
         Pairs{{"21:00-23:00, 00:00-02:00", "00:00-02:00"}, {"22:00-03:00, 04:00-06:01", "04:00-06:01"}}) {
        EXPECT_THAT(linesOf(settingsWith({"hours.monday=" + typed}).doubts()).join('\n').toStdString(),
                    HasSubstr(morning.toStdString() + " is read as the morning of that same day"));
    }
}

TEST(TypedHours, thatCannotBeReadGetTheCause) {
    for (const auto& [typed, cause] : Pairs{{"9-5", "17:00 for the afternoon"},
                                            {"9:00-5:00", "17:00 for the afternoon"},
                                            {"9-10pm", "am or pm after both"},
                                            {"8am-9", "am or pm after both"},
                                            {"10:00-10:00", "at the same time"},
                                            {"25:00-26:00", "write hours like"},
                                            {"24:00-02:00", "write hours like"},
                                            {"13pm-5pm", "write hours like"},
                                            {"09:00-23;59", "write hours like"},
                                            {"10-12 13-17", "write hours like"},
                                            {",", "write hours like"}}) {
        const QString& text = typed;
        EXPECT_THAT(failureOf([&] { DayHours::normalize(text); }), HasSubstr(cause.toStdString()))
            << typed.toStdString();
    }
}

QString closedDates(const QString& typed) {
    return parseAssignment("hours.closed_dates=" + typed).second.toStringList().join(' ');
}

TEST(TypedDates, areReadAsTheyWereMeant) {
    for (const auto& [meant, spellings] :
         Pairs{{"2026-12-24",
                "24.12.2026|24. 12. 2026|2026/12/24|24/12/2026|12/24/2026|24-12-2026|2026-12-24..2026-12-24"},
               {"2027-02-01", "1.2.2027|01.02.2027|2027-2-1"},
               {"2027-01-01", "01/01/2027"},
               {"2026-12-24..2026-12-26", "2026-12-24..2026-12-26|2026-12-24 .. 2026-12-26|24.12.2026-26.12.2026|"
                                          "2026-12-24 to 2026-12-26|24.12.2026..26.12.2026|2026-12-24 – 2026-12-26"},
               {"*-12-24..*-01-02 2027-04-01", "*-12-24..*-1-2, 1.4.2027|*-12-24..*-01-02 2027-04-01"}}) {
        for (const QString& typed : spellings.split('|')) {
            EXPECT_EQ(closedDates(typed), meant) << typed.toStdString();
        }
    }
}

TEST(TypedDates, thatCannotBeReadGetTheCause) {
    for (const auto& [typed, cause] :
         Pairs{{"01/02/2027", R"("2027-02-01" for 1 February, or "2027-01-02" for 2 January)"},
               {"01-02-2027..2027-03-01", "ambiguous"},
               {"2026-12-26..2026-12-24", "ends before it starts"},
               {"2026-12-24..*-01-02", "a year at one end only"},
               {"31.04.2027", "no date"},
               {"24.12.26", "no date"}}) {
        const QString& text = typed;
        EXPECT_THAT(failureOf([&] { closedDates(text); }), HasSubstr(cause.toStdString()));
    }
}

TEST(TypedDates, aRangeHoldsEachOfItsDaysAndNoOther) {
    for (const auto& [typed, days] :
         {std::pair{"2027-12-24..2027-12-26", 3}, {"*-12-24..*-01-02", 20}, {"*-02-28..*-03-01", 5}, {"*-02-29", 1}}) {
        const DateRange range = DateRange::parse(typed);
        int found = 0;
        for (QDate day(2027, 1, 1); day.year() < 2029; day = day.addDays(1)) {
            found += static_cast<int>(range.contains(day));
        }
        EXPECT_EQ(found, days) << typed;
    }
}

TEST(OpeningHours, runPastMidnightAndKeepClosedDates) {
    const OpeningHours hours =
        openingHoursFrom(settingsWith({"hours.enabled=true", "hours.friday=10:00-12:00, 20:00-02:00",
                                       "hours.saturday=closed", "hours.closed_dates=2027-03-12, *-12-25"}));
    for (const auto& [moment, open] : {std::pair{"2027-03-05T09:59", false},
                                       {"2027-03-05T10:00", true},
                                       {"2027-03-05T12:00", false},
                                       {"2027-03-06T00:00", true},
                                       {"2027-03-06T01:59", true},
                                       {"2027-03-06T02:00", false},
                                       {"2027-03-12T11:00", false},
                                       {"2027-03-13T01:00", false},
                                       {"2030-12-25T11:00", false}}) {
        EXPECT_EQ(hours.isOpen(QDateTime::fromString(moment, Qt::ISODate)), open) << moment;
    }
}

/// Random hours for a Saturday, and the model of what they mean.
struct Saturday {
    QStringList typed;
    std::bitset<72> open; ///< By the hour, from the start of Saturday to the end of Monday.

    explicit Saturday(std::mt19937& random) {
        const std::array hours{0, 1, 2, 4, 6, 7, 13, 20, 23};
        bool isNight = false;
        for (auto count = 1 + random() % 4; count > 0; --count) {
            const auto first = random() % hours.size();
            const int from = hours.at(first);
            const int to = hours.at((first + 1 + random() % 4) % hours.size());
            typed.append(QString::asprintf("%02d:00-%02d:00", from, to == 0 ? 24 : to));
            int hour = isNight && from < to && to <= 6 ? from + 24 : from;
            for (; hour % 24 != to; ++hour) {
                open.set(hour);
            }
            isNight = hour >= 24;
        }
    }
};

TEST(OpeningHours, aBreakInTheNightMeansTheSameInAWeekAnExceptionAndTheScheduleAndAfterASave) {
    const Scratch scratch;
    StateFolder folder(scratch.state());
    const Presets presets(folder);
    const QDateTime start = QDateTime::fromString("2027-03-06T00:00Z", Qt::ISODate);
    std::mt19937 random(21);
    for (int round = 0; round < 300; ++round) {
        const Saturday model(random);
        const QString typed = model.typed.join(", ");
        SCOPED_TRACE(typed.toStdString());
        const SettingsFile file{.values =
                                    settingsWith({"hours.saturday=" + typed, "hours.exceptions=2027-03-06 " + typed,
                                                  "schedule.presets=sat " + typed + " Calm"})
                                        .commandLine};
        const Values saved = SettingsFile::parse(file.toToml({}), {}).values;
        ASSERT_EQ(saved["hours.saturday"], typed);
        QStringList days(7, "closed");
        const OpeningHours byException(days, saved["hours.exceptions"].toStringList(), {});
        days[5] = saved["hours.saturday"].toString();
        const OpeningHours byWeek(days, {}, {});
        const PresetSchedule schedule(saved["schedule.presets"].toStringList(), presets);
        QString nextChange;
        for (int hour = 70; hour >= 0; --hour) {
            const QDateTime now = start.addSecs(qint64{3600} * hour);
            if (model.open[hour] != model.open[hour + 1]) {
                nextChange = now.addSecs(3600).toString("yyyy-MM-dd'T'HH:mm");
            }
            ASSERT_EQ(byWeek.isOpen(now), model.open[hour]) << hour;
            ASSERT_EQ(byException.isOpen(now), model.open[hour]) << hour;
            ASSERT_EQ(schedule.presetAt(now) == "Calm", model.open[hour]) << hour;
            ASSERT_TRUE(nextChange.isEmpty() || byWeek.nextChange(now).toString("yyyy-MM-dd'T'HH:mm") == nextChange)
                << hour;
        }
        ASSERT_FALSE(OpeningHours(days, {}, {"2027-03-06"}).isOpen(start.addSecs(qint64{3600} * 27)));
    }
}

TEST(OpeningHours, followTheWallClockThroughDaylightSaving) {
    const OpeningHours hours = openingHoursFrom(settingsWith({"hours.enabled=true", "hours.sunday=01:00-04:00"}));
    const QTimeZone berlin("Europe/Berlin");
    ASSERT_TRUE(berlin.isValid());
    for (const auto& [day, minutes] : {std::pair{QDate(2027, 3, 28), 120}, {QDate(2027, 10, 31), 240}}) {
        int open = 0;
        for (int minute = 0; minute < 600; ++minute) {
            open += static_cast<int>(hours.isOpen(day.startOfDay(berlin).addSecs(qint64{60} * minute)));
        }
        EXPECT_EQ(open, minutes);
    }
}

TEST(OpeningHours, theNextChangeIsTheFirstMinuteAtWhichTheAnswerDiffers) {
    std::mt19937 random(5);
    const QStringList choices{"closed",     "24/7", "09:00-17:00", "20:00-02:00", "00:00-03:00, 02:30-04:00",
                              "12:00-24:00"};
    for (int round = 0; round < 100; ++round) {
        QStringList days{"09:00-17:00"};
        while (days.size() < 7) {
            days.append(choices[static_cast<qsizetype>(random() % choices.size())]);
        }
        const OpeningHours hours(days, {"*-03-02..*-03-09 tue,sun 22:00-01:00"}, {"2027-03-04..2027-03-05"});
        const QDateTime now =
            QDateTime::fromString("2027-03-01T00:00Z", Qt::ISODate).addSecs(1800 * static_cast<qint64>(random() % 336));
        QDateTime change = now;
        while (hours.isOpen(change) == hours.isOpen(now)) {
            change = change.addSecs(1800);
        }
        ASSERT_EQ(hours.nextChange(now).toString("yyyy-MM-dd'T'HH:mm"), change.toString("yyyy-MM-dd'T'HH:mm"))
            << days.join('|').toStdString();
    }
    for (const char* always : {"closed", "24/7"}) {
        EXPECT_EQ(OpeningHours(QStringList(7, always), {}, {}).nextChange(QDate(2027, 1, 1).startOfDay()), QDateTime());
    }
}

} // namespace
} // namespace gravwall::testing
