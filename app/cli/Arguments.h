#pragma once

#include "app/core/settings/OperatorFile.h"

#include <QDate>
#include <QSize>

namespace gravwall {

/// The command line, checked.
struct Arguments {
    QString command;   ///< Empty for the kiosk.
    QStringList words; ///< Those after it that are no options.
    bool help = false;
    bool version = false;
    SettingsSources sources;

    std::optional<QSize> size;
    bool windowed = false;
    bool calibrate = false;
    QStringList kioskArguments; ///< All but the command, for `supervise` to hand on.

    bool json = false;
    bool check = false;
    bool reference = false;
    bool none = false;
    bool renew = false;
    bool readOnly = false;
    bool undo = false;
    QString step;     ///< The one that an undo means.
    QStringList with; ///< The parts that an export or an import is asked for.

    std::optional<QDate> from;
    std::optional<QDate> to;
    int days = 14;

    QString scene;
    std::optional<int> frames;
    double fps = 60;
    QString picture;
    QString dump;
    QString preset;

    /// Takes the program's name first. Throws BadInput.
    static Arguments parse(const QStringList& words);
    static QString usage();
};

} // namespace gravwall
