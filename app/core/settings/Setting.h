#pragma once

#include "app/core/base/Doubt.h"
#include "app/core/base/Errors.h"
#include "app/core/settings/Role.h"

#include <QMap>
#include <QVariant>

#include <optional>
#include <vector>

namespace gravwall {

/// Valid values by key.
using Values = QVariantMap;

using NumberRows = QList<QList<double>>;

inline const QString kAuto = QStringLiteral("auto");

/// The pages of the settings screen, in the order of the reference page.
enum class Page { Physics, Edges, Look, Picture, Obstacle, Idle, Display, Touch, Hours, Remote };

enum class InPresets {
    Never,      ///< The setting belongs to one wall.
    Always,     ///< A preset that does not name it gives it its default.
    WhereNamed, ///< A new preset names it. One that does not leaves it alone.
    OnRequest,  ///< As WhereNamed, but a new preset names it only if the operator asks for that.
    IfSet,      ///< As WhereNamed, but a new preset names it only if it is not at its default.
    /// What its page is about, such as a picture. A preset that names none leaves the venue's own in place.
    Subject,
    /// Goes with its page's subject: a preset that names one gives this its default, unless it names this too.
    WithSubject,
};

/// What a screen draws beside a setting's controls.
enum class Sample {
    None,
    Palettes,
    OwnColours,
    Screens,
    Places, ///< A map, for Rows that each begin with a place in fractions of the wall.
};

template <typename Type> class Key;

/// All that a setting declares beside its values. Its texts are marked with QT_TR_NOOP.
struct About {
    QString key;
    Page page;
    InPresets inPresets = InPresets::Never;
    Role changedBy = Role::Network;
    /// While that switch is on, a change may cut off the operator's only way in. It lapses unless it is confirmed.
    const Key<bool>* onTrialWhile = nullptr;
    bool alwaysOnTrial = false;
    bool needsRestart = false;
    bool namesPicture = false; ///< From the network it may name only one of the wall's own, or a built-in one.
    bool secret = false;       ///< No door gives its value, and no message quotes it: see Setting::disclosed.
    const char* label;
    const char* help;
    const char* unit = "";
    Sample sample = Sample::None;
    bool hasSlider = true; ///< False for a number that only names something, as a port does.
    bool rare = false;     ///< The panel keeps it under More.
    bool hasTile = true;   ///< Or else its page has controls of its own for it.
};

/// A setting of any type, as files, commands and screens see it. Code that acts on one reads it through its Key.
struct Setting : About {
    /// The values are, in this order: double, double, bool, QString, QString, QStringList, a QVariantList of
    /// doubles, and a QVariantList of those. Where a number allows "auto", that is a QString. A list of one integer is
    /// that double alone.
    enum class Kind { Number, Integer, Switch, Choice, Text, List, Integers, Rows };

    struct Range {
        double low = 0;
        double high = 0;
        /// 0 for an even slider. Else the slider is logarithmic from this size up, and even below it.
        double logarithmicFrom = 0;
        bool allowsAuto = false;
        bool zeroIsOff = false; ///< 0 is allowed although it is below the range.
    };

    /// Returns a Text, or one entry of a List, in its tidy form. Throws BadInput with what it must be instead.
    using Normalize = QString (*)(const QString&);

    /// What a List holds, which says how one that was typed on a single line is parted.
    enum class Entries {
        Words,   ///< At commas, semicolons or spaces.
        Phrases, ///< At semicolons alone.
        Command, ///< Never. It is a program and its arguments, which mean nothing unless they are whole and as given.
    };

    using FindDoubt = std::optional<Doubt> (*)(const QString&);

    Kind kind = Kind::Number;
    QVariant fallback{}; ///< The default.
    Range range{};
    QStringList choices{};                     ///< The words of a Choice, or the only values of an Integer.
    QMap<QString, const char*> choiceLabels{}; ///< For choices that a screen does not show as they are typed.
    qsizetype longest = 200;                   ///< The most characters in a Text, or in each entry of a List.
    Entries entries = Entries::Words;
    Normalize normalize = nullptr;
    FindDoubt findDoubt = nullptr;
    /// Checks that the Integers, or all cells of Rows, make sense together. `form` says what would, unless it throws.
    bool (*fits)(const QList<int>&) = nullptr;
    const char* form = "";
    std::vector<Setting> columns{}; ///< Of Rows. Each is a number, whose default is what a new row gets.

    /// The one gate that every value passes, from a file, the command line or the screen. Returns the value in its
    /// proper type and spelling. Throws BadInput with the key, the cause and the nearest valid choice.
    [[nodiscard]] QVariant validated(const QVariant& value) const;

    /// For a file that nobody is there to mend: of a list that validated() refuses, the entries that are good. Null if
    /// there are none, or if it is no list.
    [[nodiscard]] QVariant salvaged(const QVariant& value) const;

    /// The value as a door may give it. Of a secret that is a stand-in, which tells only whether it is set.
    [[nodiscard]] QVariant disclosed(const QVariant& value) const;

    [[nodiscard]] std::optional<Doubt> doubtAbout(const QVariant& value) const;

    /// One of the choices, or "auto", as a screen shows it.
    [[nodiscard]] QString labelOf(const QString& choice) const;

    /// What is allowed, in words.
    [[nodiscard]] QString allowed() const;
};

/// What Setting::validated throws. Its message quotes the key and the value as a file has them.
class BadValue : public BadInput {
public:
    BadValue(const Setting& setting, const QString& value, const BadInput& cause)
        : BadInput(QString("%1 is %2; %3").arg(setting.key, value, cause.message())), m_setting(&setting),
          m_cause(cause) {}

    [[nodiscard]] const Setting& setting() const { return *m_setting; }
    [[nodiscard]] QString cause() const { return m_cause.message(); }

private:
    const Setting* m_setting;
    BadInput m_cause;
};

/// One of a declaration's texts, in the language of the screen.
QString translated(const char* text);

} // namespace gravwall
