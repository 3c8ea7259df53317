#pragma once

#include <QString>

/// What `doctor` finds in the system around the wall. None of it is a problem, since a wall can run with any of it.
namespace gravwall {

struct Finding {
    enum class Verdict { Fine, Warning, Problem };

    Verdict verdict = Verdict::Fine;
    QString text;
    QString advice{};
};

/// Whether the opening hours can rely on the machine's clock.
Finding checkClock();

} // namespace gravwall
