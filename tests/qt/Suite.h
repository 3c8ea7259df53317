#pragma once

#include <QGuiApplication>
#include <QTest>

#include <map>
#include <string>

namespace gravwall::testing {

/// The main function of each Qt Test class, by the name of the class.
inline std::map<std::string, int (*)(int, char**)>& suites() {
    static std::map<std::string, int (*)(int, char**)> all;
    return all;
}

template <typename Suite, typename Application> int runSuite(int argc, char** argv) {
    const Application application(argc, argv);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

} // namespace gravwall::testing

/// Takes the place of QTEST_MAIN. The class must have the name of its file, by which CTest runs it.
#define GRAVWALL_SUITE(Suite, Application)                                                                             \
    const bool k##Suite##IsListed =                                                                                    \
        gravwall::testing::suites().emplace(#Suite, gravwall::testing::runSuite<Suite, Application>).second;
