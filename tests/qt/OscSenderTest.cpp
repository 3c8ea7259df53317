// Real sockets on loopback. The test plays the name server.
#include "app/remote/OscSender.h"

#include "tests/qt/Suite.h"
#include "tests/support/Rig.h"
#include "tests/support/Scratch.h"

#include <QNetworkDatagram>

using namespace gravwall;
using namespace gravwall::testing;

class OscSenderTest : public QObject {
    Q_OBJECT

    [[nodiscard]] OscSender senderTo(const QString& host, QStringList more = {}) {
        return {settingsWith(more << QString("osc.send_to=%1:%2").arg(host).arg(m_port)), m_time.clock(),
                [this](const QString&, QObject*, const OscSender::Answer& answer) { m_questions.append(answer); }};
    }

    void answer(const QList<QHostAddress>& addresses) {
        QHostInfo found;
        found.setAddresses(addresses);
        found.setErrorString("Host not found");
        m_questions.takeFirst()(found);
    }

    bool arrives(OscSender& sender) {
        sender.tick();
        sender.send({{"/gravwall/visit", {1}}});
        return QTest::qWaitFor([&] { return m_receiver.hasPendingDatagrams(); }, sender.isReady() ? 5000 : 50) &&
               m_receiver.receiveDatagram().data() == QByteArray("/gravwall/visit\0,i\0\0\0\0\0\1", 24);
    }

    FakeTime m_time;
    QUdpSocket m_receiver;
    quint16 m_port = 0;
    QList<OscSender::Answer> m_questions;

private slots:
    void init() {
        m_questions.clear();
        m_receiver.close();
        QVERIFY(m_receiver.bind(QHostAddress::LocalHost, 0));
        m_port = m_receiver.localPort();
    }

    void aNameIsAwaitedWithoutWaitingAndItsLastAddressOutlivesAFailure() {
        OscSender sender = senderTo("desk.invalid");
        m_time.pass(100);
        QVERIFY(!arrives(sender));
        QCOMPARE(m_questions.size(), 1);
        QCOMPARE(sender.counts(), (EventCounts{"", 0, "the name is being looked up"}));
        QCOMPARE(sender.fault(), "");

        answer({});
        QVERIFY(sender.fault().contains("desk.invalid was not found"));
        m_time.pass(4);
        sender.tick();
        QVERIFY(m_questions.isEmpty());
        m_time.pass(2);
        sender.tick();
        QCOMPARE(m_questions.size(), 1);
        answer({QHostAddress::LocalHostIPv6, QHostAddress::LocalHost});
        QVERIFY(arrives(sender));
        QCOMPARE(sender.counts(), (EventCounts{"127.0.0.1:" + QString::number(m_port), 1, ""}));

        m_time.pass(61);
        QVERIFY(arrives(sender));
        QCOMPARE(m_questions.size(), 1);
        answer({});
        QVERIFY(arrives(sender));
        QCOMPARE(sender.fault(), "");
    }

    void theSystemAnswersLater() {
        QList<QHostAddress> addresses;
        OscSender::askTheSystem("localhost", this, [&](const QHostInfo& found) { addresses = found.addresses(); });
        QVERIFY(addresses.isEmpty());
        QTRY_VERIFY(addresses.contains(QHostAddress::LocalHost));
    }

#ifndef Q_OS_WIN
    void aReceiverThatHasGoneIsNoFaultAndGetsTheFirstMessageWhenItIsBack() {
        OscSender sender = senderTo("localhost");
        m_receiver.close();
        QTRY_COMPARE((sender.send({{"/gravwall/visit", {0}}}), sender.counts().trouble), "nothing listens there");
        QCOMPARE(sender.fault(), "");
        QVERIFY(m_receiver.bind(QHostAddress::LocalHost, m_port));
        QVERIFY(arrives(sender));
        m_time.pass(10);
        QVERIFY(arrives(sender));
        QCOMPARE(sender.counts().trouble, "");
        QVERIFY(m_questions.isEmpty());
    }
#endif

    void theWallDoesNotSendToItsOwnPorts() {
        for (const QString kind : {"osc", "tuio"}) {
            const QString port = kind + ".port=" + QString::number(m_port);
            for (const QString address : {"127.0.0.1", "0.0.0.0", "::1"}) {
                OscSender sender =
                    senderTo("desk.invalid", {kind + ".enabled=true", port, kind + ".address=" + address});
                answer({QHostAddress::LocalHost});
                QVERIFY(!arrives(sender));
                QVERIFY(sender.fault().contains("this wall's own " + kind + ".port"));
            }
            OscSender sender = senderTo("127.0.0.1", {port});
            QVERIFY(arrives(sender));
        }
    }
};

GRAVWALL_SUITE(OscSenderTest, QCoreApplication)
#include "OscSenderTest.moc"
