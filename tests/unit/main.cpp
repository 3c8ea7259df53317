#include "app/core/platform/Platform.h"

#include <QGuiApplication>
#include <gmock/gmock.h>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    gravwall::platform::allowFontsAlone();
    const QGuiApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
