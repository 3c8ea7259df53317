// The operator's way in, and the calibration.
#include "app/wall/input/Calibrator.h"
#include "tests/qt/Suite.h"
#include "tests/support/ControlledWall.h"

#include <QSignalSpy>
#include <QTest>

using namespace gravwall;
using namespace gravwall::testing;

class OperatorTest : public QObject {
    Q_OBJECT

private slots:
    void thePanelWarnsAndClosesAfterTwoIdleMinutesAndCleaningLastsOne() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Access& access = wall.operation.access();
        const QSignalSpy states(&access, &Access::stateChanged);
        access.request();
        wall.pass(99);
        QCOMPARE(access.property("secondsLeft"), 0);
        wall.pass(1);
        QCOMPARE(access.property("secondsLeft"), 20);
        access.keepOpen();
        wall.pass(119);
        QCOMPARE(access.role(), Role::Operator);
        wall.pass(1);
        QCOMPARE(access.role(), Role::Visitor);
        wall.operation.clean(Role::Operator);
        wall.pass(59);
        QVERIFY(access.cleaning());
        QCOMPARE(access.property("secondsLeft"), 1);
        wall.pass(1);
        QVERIFY(!access.cleaning());
        QCOMPARE(states.count(), 4);
    }

    void onlyThePinOrItsResetGivesTheOperatorsRole() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Access& access = wall.operation.access();
        wall.control.credentials.setPin(Role::Operator, "1234");
        access.request();
        QVERIFY(!access.enterPin("4321").isEmpty());
        QCOMPARE(access.role(), Role::Visitor);
        QCOMPARE(access.enterPin("1234"), "");
        QCOMPARE(access.role(), Role::Operator);

        access.close();
        access.request();
        wall.store.flush();
        QVERIFY(access.askingPin());
        QFile::remove(scratch.path("state/pin.json"));
        QTRY_COMPARE(access.role(), Role::Operator);
    }

    void calibrationMendsASwappedFlippedOffsetFrameAndRevertsUnlessConfirmed() {
        FakeTime time;
        const Scratch scratch;
        StateFolder folder(scratch.state());
        Calibrations calibrations(folder);
        Calibrator calibrator(calibrations, time.clock(), [] { return QList<QRectF>{{0, 0, 1, 1}}; });
        const auto reported = [](QPointF real) { return QPointF(0.95 - 0.9 * real.y(), 0.1 + 0.8 * real.x()); };
        const auto error = [&](const Calibrations& maps) {
            return (maps.mapFor("A").value_or(QTransform()).map(reported({0.3, 0.6})) - QPointF(0.3, 0.6))
                .manhattanLength();
        };
        for (const bool confirm : {false, true}) {
            calibrator.start();
            for (int target = 0; target < 4; ++target) {
                calibrator.takePress("A", reported(calibrator.target()));
                calibrator.takePress("B", {0.5, 0.5});
            }
            QVERIFY(error(calibrations) < 1e-9);
            if (confirm) {
                calibrator.keep();
            }
            time.pass(15);
            calibrator.tick();
            QVERIFY(!calibrator.active());
            QCOMPARE(error(calibrations) < 1e-9, confirm);
            QCOMPARE(error(Calibrations(folder)) < 1e-9, confirm);
        }
        QVERIFY(!calibrations.mapFor("B"));
        const QPolygonF square(QList<QPointF>{{0, 0}, {1, 0}, {1, 1}, {0, 1}});
        QVERIFY(!Calibrations::fit(QPolygonF(QList<QPointF>{{0, 0}, {1, 1}, {1, 0}, {0, 1}}), square)); // Crossed.
    }
};

GRAVWALL_SUITE(OperatorTest, QCoreApplication)
#include "OperatorTest.moc"
