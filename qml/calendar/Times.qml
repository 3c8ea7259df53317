pragma Singleton
import QtQuick

// Times and dates in words. They stay text, since a Date would shift one that daylight saving skips.
QtObject {
    readonly property int day: 24 * 60
    readonly property var english: Qt.locale("en")

    // Minutes from a day's start, like "09:30".
    function clock(minutes: int): string {
        const shown = minutes > day ? minutes - day : minutes;
        return Array.of(Math.floor(shown / 60), shown % 60).map(part => String(part).padStart(2, "0")).join(":");
    }

    // From Monday at 0.
    function weekday(index: int, format: int): string {
        return english.dayName((index + 1) % 7, format);
    }

    // Takes a text that starts like "2027-03-05".
    function date(moment: string, format: string): string {
        return new Date(moment.slice(0, 10) + "T12:00").toLocaleDateString(english, format);
    }

    // Takes a text like "2027-03-05T18:00".
    function dateAndTime(moment: string): string {
        return date(moment, "dddd d MMMM yyyy") + ", " + moment.slice(11, 16);
    }
}
