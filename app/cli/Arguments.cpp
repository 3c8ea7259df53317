#include "app/cli/Arguments.h"

#include "app/control/transfer/ImportPlan.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/core/calendar/DateRange.h"
#include "app/core/platform/Platform.h"

#include <QCommandLineParser>
#include <QDir>
#include <QRegularExpression>

#include <cmath>

namespace gravwall {
namespace {

constexpr int kLongestSide = 16384;

constexpr qsizetype kAnyNumber = 10000;

/// What may follow a command.
struct Form {
    QStringList options{};
    qsizetype mostWords = 0;
    const char* needs = nullptr;   ///< What its first word is, unless it can do without.
    const char* instead = nullptr; ///< An option that stands in place of all words.
};

const QMap<QString, Form>& forms() {
    static const QMap<QString, Form> all{
        {"", {{"windowed", "size", "calibrate"}}},
        {"supervise", {{"windowed", "size", "calibrate"}}},
        {"render", {{"frames", "fps", "size", "out", "dump", "preset"}, 1}},
        {"config", {{"reference"}}},
        {"calendar", {{"from", "days"}}},
        {"status", {{"json", "check"}}},
        {"doctor", {}},
        {"bench", {{"json"}}},
        {"probe", {}},
        {"reset-pin", {}},
        {"set", {.mostWords = kAnyNumber, .needs = "KEY=VALUE"}},
        {"unset", {.mostWords = kAnyNumber, .needs = "the key of a setting"}},
        {"preset", {.options = {"none"}, .mostWords = kAnyNumber, .instead = "none"}},
        {"do",
         {.options = {"step"},
          .mostWords = 1,
          .needs = "an action: wake, sleep, resume, scatter, clean, undo or restart"}},
        {"screenshot", {.mostWords = 1, .needs = "the name of a PNG file"}},
        {"usage", {{"from", "to"}}},
        {"export", {.options = {"with"}, .mostWords = 1, .needs = "the name of an archive, like wall.zip"}},
        {"import", {.options = {"undo", "with"}, .mostWords = 1, .needs = "the name of an archive", .instead = "undo"}},
        {"token", {{"new", "read-only"}}},
    };
    return all;
}

void checkCommand(const QString& command, const QCommandLineParser& parser) {
    if (!forms().contains(command)) {
        const QStringList commands = forms().keys().mid(1);
        throw BadInput(
            QString(R"(there is no command "%1"; %2)").arg(printable(command), didYouMean(command, commands)));
    }
    const Form form = forms()[command];
    const QString name = command.isEmpty() ? "the kiosk" : command;
    for (const QString& option : parser.optionNames()) {
        if (!(form.options + QStringList{"config", "set", "state-dir"}).contains(option)) {
            throw BadInput(QString("--%1 is no option of %2; see --help").arg(option, name));
        }
    }
    const QStringList words = parser.positionalArguments().mid(1);
    const bool takesNone = form.instead != nullptr && parser.isSet(form.instead);
    if (const qsizetype most = takesNone ? 0 : form.mostWords; words.size() > most) {
        throw BadInput(QString(R"(%1 does not take "%2"; see --help)").arg(name, printable(words.at(most))));
    }
    if (form.needs != nullptr && !takesNone && words.value(0).isEmpty()) {
        throw BadInput(QString("%1 needs %2; see --help").arg(name, form.needs));
    }
}

QStringList partsFrom(const QCommandLineParser& parser) {
    QStringList parts = parser.values("with").join(',').toLower().remove(' ').split(',', Qt::SkipEmptyParts);
    ImportPart::requireKnown(parts);
    if (!parts.isEmpty() && parser.isSet("undo")) {
        throw BadInput("--undo takes back all that the import brought, so it takes no --with");
    }
    return parts;
}

QString helpOnParts() {
    QString lines;
    for (const ImportPart& part : ImportPart::table()) {
        lines += QString("        %1  %2\n").arg(part.word, -11).arg(part.help);
    }
    return lines;
}

QSize sizeFrom(const QString& text) {
    const auto match = QRegularExpression(R"(\A(\d{1,5})[xX\x{D7}](\d{1,5})\z)").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > kLongestSide) {
        throw BadInput(QString(R"(--size is "%1"; write it like 1920x1080, with sides from 1 to %2)")
                           .arg(printable(text), QString::number(kLongestSide)));
    }
    return size;
}

double numberFrom(const QCommandLineParser& parser, const QString& option, Setting::Kind kind, Setting::Range range) {
    Setting number{};
    number.key = "--" + option;
    number.kind = kind;
    number.range = range;
    return number.validated(parser.value(option)).toDouble();
}

SettingsSources sourcesFrom(const QCommandLineParser& parser) {
    SettingsSources sources;
    sources.operatorFileRequired = parser.isSet("config");
    sources.operatorFile = parser.isSet("config") ? parser.value("config") : platform::defaultOperatorFile();
    sources.stateFolder =
        QDir(parser.isSet("state-dir") ? parser.value("state-dir") : platform::defaultStateFolder()).absolutePath();
    for (const QString& assignment : parser.values("set")) {
        try {
            const auto [key, value] = parseAssignment(assignment);
            if (SettingsTable::require(key).changedBy == Role::Administrator) {
                throw BadInput("only the operator's file can set " + key);
            }
            sources.commandLine.insert(key, value);
        } catch (const BadInput& fault) {
            throw BadInput("--set: " + fault.message());
        }
    }
    return sources;
}

void takeOptions(const QCommandLineParser& parser, Arguments& arguments) {
    arguments.sources = sourcesFrom(parser);
    arguments.windowed = parser.isSet("windowed");
    arguments.calibrate = parser.isSet("calibrate");
    arguments.json = parser.isSet("json");
    arguments.check = parser.isSet("check");
    arguments.reference = parser.isSet("reference");
    arguments.none = parser.isSet("none");
    arguments.renew = parser.isSet("new");
    arguments.readOnly = parser.isSet("read-only");
    arguments.undo = parser.isSet("undo");
    arguments.with = partsFrom(parser);
    arguments.words = parser.positionalArguments().mid(1);
    arguments.scene = parser.positionalArguments().value(1);
    arguments.picture = parser.value("out");
    arguments.dump = parser.value("dump");
    arguments.step = parser.value("step");
    arguments.preset = parser.value("preset");
    if (parser.isSet("size")) {
        arguments.size = sizeFrom(parser.value("size"));
    }
    if (parser.isSet("frames")) {
        arguments.frames =
            static_cast<int>(numberFrom(parser, "frames", Setting::Kind::Integer, {.low = 1, .high = 1e9}));
    }
    if (parser.isSet("fps")) {
        arguments.fps = numberFrom(parser, "fps", Setting::Kind::Number, {.low = 1, .high = 10000});
    }
    if (parser.isSet("from")) {
        arguments.from = DateRange::parseDay(parser.value("from"), "--from");
    }
    if (parser.isSet("to")) {
        arguments.to = DateRange::parseDay(parser.value("to"), "--to");
    }
    if (parser.isSet("days")) {
        arguments.days =
            static_cast<int>(numberFrom(parser, "days", Setting::Kind::Integer, {.low = 1, .high = 36600}));
    }
}

} // namespace

Arguments Arguments::parse(const QStringList& words) {
    const QStringList switches{"help",      "version", "windowed", "calibrate", "json", "check",
                               "reference", "none",    "new",      "read-only", "undo"};
    const QStringList valued{"config", "set",    "state-dir", "size", "frames", "fps",  "out",
                             "dump",   "preset", "from",      "days", "to",     "with", "step"};
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption("h"));
    for (const QString& name : switches + valued) {
        parser.addOption(QCommandLineOption(name, {}, valued.contains(name) ? "value" : ""));
    }
    if (!parser.parse(words)) {
        const QString unknown = parser.unknownOptionNames().value(0);
        throw BadInput(unknown.size() > 1 ? QString("there is no option --%1; did you mean --%2?")
                                                .arg(printable(unknown), nearest(unknown, switches + valued))
                                          : printable(parser.errorText()) + " See --help.");
    }

    Arguments arguments;
    arguments.help = parser.isSet("help") || parser.isSet("h");
    arguments.version = parser.isSet("version");
    if (arguments.help || arguments.version) {
        return arguments;
    }
    arguments.command = parser.positionalArguments().value(0);
    checkCommand(arguments.command, parser);
    for (const QString& option : parser.optionNames()) {
        if (valued.contains(option) && parser.value(option).isEmpty()) {
            throw BadInput(QString("--%1 is empty").arg(option));
        }
    }
    for (const QString& option : valued) {
        for (const QString& value : parser.values(option)) {
            arguments.kioskArguments << "--" + option << value;
        }
    }
    for (const QString& option : switches) {
        if (parser.isSet(option)) {
            arguments.kioskArguments << "--" + option;
        }
    }

    takeOptions(parser, arguments);
    return arguments;
}

QString Arguments::usage() {
    return QString(R"(Gravwall: a touch wall on which every hand pulls millions of particles.

Usage:
  gravwall [--windowed] [--size WxH] [--calibrate]
      The kiosk: fullscreen, or in a window with --windowed or --size.
      --calibrate starts the touch calibration, also in a kiosk that is running.
  gravwall supervise [kiosk options]
      Runs the kiosk, and restarts it after a crash or a hang.
  gravwall render [SCENE.toml] [--frames N] [--fps 60] [--size 1920x1080]
                  [--out PICTURE.png] [--dump STATE.csv] [--preset NAME]
      Plays a scene, or the demonstration, with no window. Without --frames it
      plays to the end. %d or %04d in --out writes every frame.
  gravwall config [--reference]
      The settings in force and where each comes from; or all that there are.
  gravwall calendar [--from DATE] [--days N]
      The opening hours of each day, for two weeks from today unless told.
  gravwall status [--json] [--check]
      Asks the running kiosk how it is. With --check, a fault gives exit code 1.
  gravwall doctor
      Checks graphics, screens, touch devices, folders, settings and the clock.
  gravwall bench [--json]
      Times both engines on this machine, beside the usual way to draw particles.
  gravwall probe
      Tries the graphics driver on this display, as the wall does when it starts.
  gravwall reset-pin
      Removes the PIN of the settings screen, and the staff's.

These reach the running wall. All but do and screenshot also work without one.
  gravwall set KEY=VALUE...
      Changes all of these settings or none, and saves them.
  gravwall unset KEY...
      Gives settings back to the operator's file, or to their defaults.
  gravwall preset [NAME | --none]
      Lists the presets, chooses one, or leaves the one in use.
  gravwall do wake | sleep | resume | scatter | clean | restart | undo [--step N]
      wake and sleep hold, whatever the opening hours, until resume.
      With --step, undo refuses unless N is still the status's undoable_step.
  gravwall screenshot FILE.png
      What is on the glass now.
  gravwall usage [--from DATE] [--to DATE]
      Visits, touches and time played in each hour, as CSV.
  gravwall export FILE.zip [--with pin,token,calibration | all]
      Settings, presets and pictures as one archive.
  gravwall import FILE.zip [--with PART,...] | --undo
      Checks such an archive and takes it up; or takes the last one back.
      The wall keeps its own of each of these parts, unless --with names it:
)") + helpOnParts() +
           R"(  gravwall token [--new] [--read-only]
      Prints the token for HTTP, or the one for monitoring. --new replaces it.

For every command:
  --config FILE      The operator's file (default: )" +
           QDir::toNativeSeparators(platform::defaultOperatorFile()) + R"()
  --set KEY=VALUE    Overrides one setting. Repeatable; strings need no quotes.
  --state-dir DIR    Saved settings, presets and logs. One folder, one kiosk.
                     (default: )" +
           QDir::toNativeSeparators(platform::defaultStateFolder()) + R"()
  --help, --version

Exit codes: 0 fine, 1 a failure at run time, 2 bad arguments or files.
)";
}

} // namespace gravwall
