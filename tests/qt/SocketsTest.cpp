// The status socket and TUIO, over real sockets.
#include "app/core/platform/Platform.h"
#include "app/remote/KioskSocket.h"
#include "app/wall/input/TuioReceiver.h"
#include "tests/qt/Suite.h"
#include "tests/support/Rig.h"
#include "tests/support/Scratch.h"

#include <QLocalSocket>
#include <QSignalSpy>
#include <QTest>
#include <QWindow>

using namespace gravwall;
using namespace gravwall::testing;

class SocketsTest : public QObject {
    Q_OBJECT

private slots:
    void aClientThatStallsOrBabblesDoesNotHoldUpTheNext() {
        const Scratch scratch;
        const KioskSocket server(scratch.path(""), [](const QByteArray& request, const KioskSocket::Answer& answer) {
            answer({{"asked", QString(request)}});
        });
        std::array<QLocalSocket, 3> clients;
        const std::array<QByteArray, 3> requests{"sta", QByteArray(5 << 20, 'x') + "\n", "status\r\n"};
        for (std::size_t i = 0; i < clients.size(); ++i) {
            clients[i].connectToServer(platform::socketNames(scratch.path("")).front());
            QTRY_COMPARE(clients[i].state(), QLocalSocket::ConnectedState);
            clients[i].write(requests[i]);
        }
        QTRY_VERIFY(clients[2].canReadLine());
        QCOMPARE(clients[2].readLine(), R"({"asked":"status"})"
                                        "\n");
        clients[0].write("ll\n");
        QTRY_VERIFY(clients[0].canReadLine());
        QVERIFY(clients[0].readLine().contains("stall"));
        QCOMPARE(clients[1].bytesAvailable(), 0);
    }

#ifndef Q_OS_WIN
    void aSocketThatWasCleanedAwayComesBack() {
        const Scratch scratch;
        KioskSocket server(scratch.path(""), {});
        QVERIFY(QFile::remove(scratch.path("kiosk.sock")));
        server.keepListening();
        QTRY_VERIFY(QFile::exists(scratch.path("kiosk.sock")));
    }
#endif

    void tuioWaitsForATakenPortAndThenItsCursorsPress() {
        const Scratch scratch;
        StateFolder folder(scratch.state());
        Calibrations calibrations(folder);
        QWindow window;
        window.resize(100, 100);
        TouchRouter router(window, calibrations);
        const QSignalSpy presses(&router, &TouchRouter::pressed);
        QUdpSocket socket;
        QVERIFY(socket.bind(QHostAddress::LocalHost, 0, QAbstractSocket::DontShareAddress));
        const quint16 port = socket.localPort();

        TuioReceiver receiver(router);
        receiver.configure(settingsWith({"tuio.enabled=true", "tuio.port=" + QString::number(port)}));
        QVERIFY(receiver.fault().contains(QString::number(port)));
        socket.close();
        QTRY_COMPARE(receiver.fault(), "");

        const QByteArray address("/tuio/2Dcur\0", 12);
        const QByteArray one = QByteArray::fromHex("00000001");
        const QByteArray place = QByteArray::fromHex("3e800000 3f000000") + QByteArray(12, '\0'); // 0.25, 0.5, at rest.
        for (const QByteArray& message : QByteArrayList{QByteArray(",si\0alive\0\0\0", 12) + one,
                                                        QByteArray(",sifffff\0\0\0\0set\0", 16) + one + place,
                                                        QByteArray(",si\0fseq\0\0\0\0", 12) + one}) {
            socket.writeDatagram(address + message, QHostAddress::LocalHost, port);
        }
        QTRY_COMPARE(presses.count(), 1);
        QCOMPARE(presses[0][1].toPointF(), QPointF(0.25, 0.5));
    }
};

GRAVWALL_SUITE(SocketsTest, QGuiApplication)
#include "SocketsTest.moc"
