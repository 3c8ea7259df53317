// Saves one generation of settings after another, for the tests that kill it in mid-save or trace its system calls.
// It first prints the generation that it found, and exits with 1 if that was not whole.
#include "app/core/settings/SavedSettings.h"

#include <QDebug>

#include <cstdio>

namespace {

gravwall::Values generation(double number) {
    return {{"gravity.strength", 1.0},
            {"idle.invitation", QString(150, 'x') + QString::number(number)},
            {"particles.seed", number}};
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::fputs("Usage: gravwall_saver STATE_FOLDER SAVES\n", stderr);
        return 2;
    }
    const QCoreApplication application(argc, argv);
    gravwall::StateFolder folder(QString::fromLocal8Bit(argv[1]));
    gravwall::SavedSettings saved(folder);
    int number = saved.choices().own.value("particles.seed").toInt();
    if (!saved.faults().isEmpty() || (number > 0 && saved.choices().own != generation(number))) {
        qWarning() << saved.faults() << saved.choices().own;
        return 1;
    }
    folder.keepInStep();
    for (const int last = number + QByteArray(argv[2]).toInt(); number <= last; ++number) {
        std::printf("%d\n", number);
        std::fflush(stdout);
        if (number < last) {
            saved.save({.own = generation(number + 1)});
            folder.flush();
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
