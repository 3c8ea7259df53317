#include "app/ui/KioskWindow.h"
#include "app/core/settings/keys/LookKeys.h"
#include "tests/qt/Suite.h"
#include "tests/support/ControlledWall.h"

#include <QQuickItem>
#include <QTest>

using namespace gravwall;
using namespace gravwall::testing;

class KioskWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theSceneAndItsEngineEndBeforeTheAppThatTheyReferTo() {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Calibrator calibrator(wall.control.calibrations, wall.time.clock(), {});
        SliceEditor slices(wall.control.editor, wall.time.clock(), {});
        QStringList ended;
        {
            KioskWindow window({wall.operation, wall.director, calibrator, slices, {}});
            window.load();
            wall.operation.access().request();
            QVERIFY(window.view().rootObject()->findChild<QObject*>("panel") != nullptr);
            connect(window.view().rootObject(), &QObject::destroyed, [&] { ended << "scene"; });
            connect(window.view().engine(), &QObject::destroyed, [&] { ended << "engine"; });
            connect(&window.app(), &QObject::destroyed, [&] { ended << "app"; });
        }
        QCOMPARE(ended, (QStringList{"scene", "engine", "app"}));
    }

    void theTestPatternEndsByItselfAndCannotFlash() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        SliceEditor slices(wall.control.editor, wall.time.clock(), {});
        const auto shownAfter = [&](double seconds) {
            wall.pass(seconds);
            slices.tick();
            return slices.patternSeconds() > 0;
        };
        QVERIFY_THROWS_EXCEPTION(Forbidden, slices.showPattern(Role::Staff, true));
        slices.showPattern(Role::Network, true);
        slices.showPattern(Role::Network, false);
        QVERIFY(shownAfter(0.9));
        QVERIFY(!shownAfter(0.2));
        slices.showPattern(Role::Network, true);
        QVERIFY(!shownAfter(0.5));
        QVERIFY(shownAfter(599));
        QVERIFY(!shownAfter(1.5));
    }

    void resetUnderAPresetSparesTheHouseColours() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        wall.operation.access().request();
        wall.control.editor.set(Role::Operator, {{"look.colours", "#102030, #ffffff"}});
        wall.control.library.choose(Role::Operator, wall.control.presets.require("Calm"));
        SettingItem(wall.operation, {keys::kPalette}, nullptr).reset();
        QCOMPARE(wall[keys::kPalette], "nebula");
        wall.control.library.leave(Role::Operator);
        QCOMPARE(wall[keys::kPalette], "custom");
    }

    void thePanelWarnsBeforeItClosesAndOneTouchKeepsItAndDoesNothingElse() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Calibrator calibrator(wall.control.calibrations, wall.time.clock(), {});
        SliceEditor slices(wall.control.editor, wall.time.clock(), {});
        KioskWindow window({wall.operation, wall.director, calibrator, slices, {}});
        window.load();
        slices.setCanvas(SlicedCanvas::fit({}, {1280, 720}, {0, 0, 1280, 720}));
        window.view().resize(1280, 720);
        window.view().show();
        QVERIFY(QTest::qWaitForWindowExposed(&window.view()));
        wall.operation.access().request();
        const auto* warning = window.view().rootObject()->findChild<QQuickItem*>("closing warning");
        const auto* done = window.view().rootObject()->findChild<QQuickItem*>("done");
        wall.pass(99);
        QVERIFY(!warning->isVisible());
        wall.pass(20);
        QTRY_VERIFY(warning->isVisible());

        const std::unique_ptr<QPointingDevice> panel(QTest::createTouchDevice());
        const QPoint place = done->mapToScene({5, 5}).toPoint();
        QTest::touchEvent(&window.view(), panel.get()).press(1, place);
        wall.pass(0);
        QTest::touchEvent(&window.view(), panel.get()).release(1, place);
        wall.pass(99);
        QVERIFY(wall.operation.access().isOpen());
        QTRY_VERIFY(!warning->isVisible());
    }
};

GRAVWALL_SUITE(KioskWindowTest, QGuiApplication)
#include "KioskWindowTest.moc"
