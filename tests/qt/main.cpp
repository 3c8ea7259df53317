// Runs the Qt Test class that the first argument names.
#include "tests/qt/Suite.h"

#include <QtQml/qqmlextensionplugin.h>

#include <iostream>

Q_IMPORT_QML_PLUGIN(GravwallPlugin)

int main(int argc, char** argv) {
    const auto& suites = gravwall::testing::suites();
    const auto named = suites.find(argc > 1 ? argv[1] : "");
    if (named == suites.end()) {
        std::cerr << "Usage: gravwall_qt CLASS [Qt Test's options]\nThe classes are:\n";
        for (const auto& suite : suites) {
            std::cerr << "  " << suite.first << "\n";
        }
        return 2;
    }
    argv[1] = argv[0];
    return named->second(argc - 1, argv + 1);
}
