#include "app/ui/Glass.h"
#include "app/settings/keys/LookKeys.h"
#include "tests/support/ControlledWall.h"

#include <QQuickItem>
#include <QTest>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(GravwallPlugin)

using namespace gravwall;
using namespace gravwall::testing;

class GlassTest : public QObject {
    Q_OBJECT

private slots:
    void theSceneAndItsEngineEndBeforeTheAppThatTheyReferTo() {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Calibrator calibrator(wall.control.calibrations, wall.time.clock(), {});
        QStringList ended;
        {
            Glass glass({wall.operation, wall.director, calibrator, {}});
            glass.load();
            wall.operation.access().request();
            QVERIFY(glass.view().rootObject()->findChild<QObject*>("panel") != nullptr);
            connect(glass.view().rootObject(), &QObject::destroyed, [&] { ended << "scene"; });
            connect(glass.view().engine(), &QObject::destroyed, [&] { ended << "engine"; });
            connect(&glass.app(), &QObject::destroyed, [&] { ended << "app"; });
        }
        QCOMPARE(ended, (QStringList{"scene", "engine", "app"}));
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
        Glass glass({wall.operation, wall.director, calibrator, {}});
        glass.load();
        glass.app().wall()->setArea({0, 0, 1280, 720});
        glass.view().resize(1280, 720);
        glass.view().show();
        QVERIFY(QTest::qWaitForWindowExposed(&glass.view()));
        wall.operation.access().request();
        const auto* warning = glass.view().rootObject()->findChild<QQuickItem*>("closing warning");
        const auto* done = glass.view().rootObject()->findChild<QQuickItem*>("done");
        wall.pass(99);
        QVERIFY(!warning->isVisible());
        wall.pass(20);
        QTRY_VERIFY(warning->isVisible());

        const std::unique_ptr<QPointingDevice> panel(QTest::createTouchDevice());
        const QPoint place = done->mapToScene({5, 5}).toPoint();
        QTest::touchEvent(&glass.view(), panel.get()).press(1, place);
        wall.pass(0);
        QTest::touchEvent(&glass.view(), panel.get()).release(1, place);
        wall.pass(99);
        QVERIFY(wall.operation.access().isOpen());
        QTRY_VERIFY(!warning->isVisible());
    }
};

QTEST_MAIN(GlassTest)
#include "GlassTest.moc"
