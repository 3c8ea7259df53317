#include "app/core/calendar/CalendarEntries.h"
#include "app/core/settings/Parameters.h"
#include "app/core/settings/SettingsFile.h"
#include "tests/support/Rig.h"
#include "tests/unit/Helpers.h"

#include <QTimeZone>

#include <random>

namespace gravwall::testing {
namespace {

using Spellings = std::vector<std::pair<QString, QString>>;

void expectNormalized(Setting::Normalize normalize, const Spellings& cases) {
    for (const auto& [meant, spellings] : cases) {
        for (const QString& typed : spellings.split('|') + QStringList{meant}) {
            EXPECT_EQ(normalize(typed).toStdString(), meant.toStdString()) << typed.toStdString();
        }
    }
}

void expectRefused(Setting::Normalize normalize, const Spellings& cases) {
    for (const auto& typedAndCause : cases) {
        EXPECT_THAT(failureOf([&] { normalize(typedAndCause.first); }), HasSubstr(typedAndCause.second.toStdString()));
    }
}

OpeningHours hoursWith(const QString& exceptions, const QString& closedDates = "[]") {
    return openingHoursFrom(
        settingsWith({"hours.enabled=true", "hours.exceptions=" + exceptions, "hours.closed_dates=" + closedDates}));
}

TEST(HoursExceptions, areReadAsTheyWereMeant) {
    expectNormalized(
        HoursException::normalize,
        {{"*-06-01..*-08-31 sat,sun 10:00-20:00",
          "*-6-1 to *-8-31 Sat, Sun 10am-8pm|weekends *-06-01..*-08-31 10-20|"
          "*-06-01 – *-08-31, Saturday and Sunday: 10.00-20.00|*-06-01..*-08-31  SAT-SUN\t10:00 - 20:00"},
         {"2027-03-05 18:00-23:00", "5.3.2027 18-23|5. 3. 2027 18.00-23.00 Uhr|2027/03/05: 6pm-11pm"},
         {"2027-03-05 fri closed", "Fri 2027-03-05 Closed|Friday, 5.3.2027 off"},
         {"mon-fri 09:30-17:00", "weekdays 9.30-17|Mon to Fri 9:30-17|mon..fri 9:30am-5pm|mon. - fri. 9:30-17"},
         {"mon,fri-sun 20:00-02:00", "fri-mon 8pm-2am"},
         {"tue-thu 10:00-12:00, 13:00-17:00", "tues/weds/thurs 10-12 and 13-17|tue wed thu 10-12, 13-17"},
         {"mon-sun 00:00-24:00", "every day all day|daily 24/7"}});
}

TEST(HoursExceptions, thatCannotBeReadGetTheCause) {
    expectRefused(HoursException::normalize, {{"10:00-17:00", "the days are missing"},
                                              {"samstag 10-17", "the days are missing"},
                                              {"2027-03-05", "the hours are missing"},
                                              {"sat,snu 10-17", R"("snu 10-17" is no hours)"},
                                              {"2027-02-29 closed", "no date"},
                                              {"01/02/2027 closed", "ambiguous"},
                                              {"2027-03-05 sat 10-17", "2027-03-05 is a Friday"},
                                              {"2027-03-01..2027-03-06 sun 10-12", "none of the dates"},
                                              {"mon 9-5", "17:00 for the afternoon"}});
}

TEST(HoursExceptions, thatMayMeanTheAfternoonGetARemark) {
    EXPECT_THAT(
        linesOf(settingsWith({"hours.exceptions=sat,sun 10-17; 2027-03-05 1:00-5:00"}).doubts()).join("").toStdString(),
        ::testing::AllOf(HasSubstr(R"(in "2027-03-05 1:00-5:00")"), HasSubstr("13:00-17:00")));
}

TEST(HoursExceptions, aLaterOneWinsAndAClosedDateWinsOverAll) {
    const OpeningHours hours = hoursWith("*-06-01..*-08-31 sat,sun 10-20; 2027-07-01..2027-07-31 closed; "
                                         "2027-07-10..2027-07-11 18-23",
                                         "2027-07-11");
    for (const auto& [day, wanted] : Spellings{{"2027-05-30", "09:00-18:00"},
                                               {"2027-06-04", "09:00-18:00"},
                                               {"2027-06-05", "10:00-20:00"},
                                               {"2027-07-03", "closed"},
                                               {"2027-07-10", "18:00-23:00"},
                                               {"2027-07-11", "closed"},
                                               {"2030-08-31", "10:00-20:00"}}) {
        EXPECT_EQ(hours.on(QDate::fromString(day, Qt::ISODate)).text(), wanted) << day.toStdString();
    }
}

TEST(HoursExceptions, holdOverMidnightTheNewYearAndALeapDay) {
    const OpeningHours hours = hoursWith("*-12-24..*-01-02 closed; *-12-31 20:00-02:00; *-02-29 06:00-07:00");
    for (const auto& [now, next] : Spellings{{"2027-12-23T18:00", "2027-12-31T20:00"},
                                             {"2027-12-31T23:59", "2028-01-01T02:00"},
                                             {"2028-01-01T00:00", "2028-01-01T02:00"},
                                             {"2028-01-01T02:00", "2028-01-03T09:00"},
                                             {"2028-02-28T18:00", "2028-02-29T06:00"},
                                             {"2028-02-29T07:00", "2028-03-01T09:00"},
                                             {"2027-02-28T18:00", "2027-03-01T09:00"}}) {
        EXPECT_EQ(hours.nextChange(QDateTime::fromString(now, Qt::ISODate)).toString("yyyy-MM-dd'T'HH:mm"), next)
            << now.toStdString();
    }
}

TEST(HoursExceptions, followTheWallClockThroughBothOfItsChanges) {
    const OpeningHours hours = hoursWith("2027-03-27 23:00-03:30; 2027-10-30 23:00-03:30");
    const QTimeZone berlin("Europe/Berlin");
    for (const auto& [day, minutes] : {std::pair{QDate(2027, 3, 27), 210}, {QDate(2027, 10, 30), 330}}) {
        int open = 0;
        for (int minute = 0; minute < 600; ++minute) {
            open += static_cast<int>(hours.isOpen(QDateTime(day, QTime(21, 0), berlin).addSecs(qint64{60} * minute)));
        }
        EXPECT_EQ(open, minutes);
    }
}

TEST(DayRule, anyWeekdaysReadBackFromTheirText) {
    const QDate monday(2027, 3, 1);
    for (unsigned wanted = 1; wanted < 128; ++wanted) {
        QString text;
        for (unsigned day = 0; day < 7; ++day) {
            text += (wanted >> day & 1U) != 0 ? monday.addDays(day).toString("dddd ") : "";
        }
        text = DayRule::takeFrom(text).text();
        const DayRule days = DayRule::takeFrom(text);
        for (unsigned day = 0; day < 7; ++day) {
            ASSERT_EQ(days.contains(monday.addDays(day)), (wanted >> day & 1U) != 0) << wanted;
        }
    }
}

TEST(ScheduledPresets, areReadAsTheyWereMeant) {
    expectNormalized(ScheduledPreset::normalize,
                     {{"tue 09:00-11:00 Calm", R"(Tuesday 9-11 Calm|Tuesdays: 9 am to 11 am "Calm"|tue 9h-11h  Calm)"},
                      {"*-12-01..*-12-26 Northern lights", "*-12-1 to *-12-26: Northern lights"},
                      {"18:00-02:00 Midnight blue", "6pm-2am Midnight blue"},
                      {"fri Midnight", "Fri Midnight"},
                      {"sat Sunset", "Sat Sunset"},
                      {"mon 10:00-12:00, 14:00-15:00 Hand made", "mon 10-12 and 14-15 Hand made"}});
    expectRefused(ScheduledPreset::normalize, {{"Calm", "give dates, weekdays or hours"},
                                               {"tue 09:00-11:00", "and then a preset"},
                                               {"tue 9-5 Calm", "17:00 for the afternoon"},
                                               {"tue 9:00 Calm", "is no hours"},
                                               {"*-13-01 Calm", "no date"}});
}

TEST(ScheduledPresets, keepAnyNameWhateverItLooksLike) {
    std::mt19937 random(3);
    const QStringList words{"Sun", "storm", "10-12", "2027-01-01", "\"", "pm", "to", "1984", ",", "é", "closed", "%1"};
    const QStringList whens{"tue", "*-12-01..*-12-26", "09:00-11:00", "2027-03-05 fri 20:00-02:00"};
    const auto oneOf = [&](const QStringList& list) { return list[static_cast<qsizetype>(random() % list.size())]; };
    for (int round = 0; round < 500; ++round) {
        const QString name = oneOf(words) + (random() % 3 == 0 ? "" : " " + oneOf(words));
        const QString when = oneOf(whens);
        const QString normalize = ScheduledPreset::normalize(when + " \"" + name + '"');
        ASSERT_EQ(ScheduledPreset::parse(normalize).preset, name) << normalize.toStdString();
        ASSERT_TRUE(normalize.startsWith(when + " ")) << normalize.toStdString();
    }
}

} // namespace
} // namespace gravwall::testing
