#include "app/wall/input/TuioTracker.h"

#include <QDataStream>
#include <QIODevice>
#include <QVariant>
#include <gmock/gmock.h>

#include <random>

namespace gravwall {
namespace {

QByteArray padded(const QByteArray& text) {
    return text + QByteArray(4 - text.size() % 4, '\0');
}

/// A message goes to the profile, unless it starts with an address of its own.
QByteArray bundleOf(const QList<QVariantList>& messages, const QByteArray& profile = "/tuio/2Dcur") {
    QByteArray bundle = padded("#bundle") + QByteArray(8, '\x7f'); // A time tag far in the future.
    QDataStream elements(&bundle, QIODevice::Append);
    for (QVariantList message : messages) {
        const QByteArray address =
            message.front().toString().startsWith('/') ? message.takeFirst().toByteArray() : profile;
        QByteArray types = ",";
        QByteArray data;
        QDataStream out(&data, QIODevice::WriteOnly);
        out.setFloatingPointPrecision(QDataStream::SinglePrecision);
        for (const QVariant& argument : message) {
            types += argument.typeId() == QMetaType::Int ? 'i' : argument.typeId() == QMetaType::Double ? 'f' : 's';
            if (types.back() == 's') {
                out.device()->write(padded(argument.toByteArray()));
            } else if (types.back() == 'i') {
                out << argument.toInt();
            } else {
                out << argument.toFloat();
            }
        }
        elements << padded(address) + padded(types) + data; // Its length first, as OSC wants.
    }
    return bundle;
}

QByteArray frameOf(int number, double x, const QString& source = "a") {
    return bundleOf({{"source", source}, {"alive", 1}, {"set", 1, x, 0.5, 0.0, 0.0, 0.0}, {"fseq", number}});
}

class Tuio : public ::testing::Test {
protected:
    std::string send(const QByteArray& datagram, int port = 5000) {
        return tracker.receive(now, {"127.0.0.1", port}, datagram).refusal.toStdString();
    }

    [[nodiscard]] std::vector<double> xs() const {
        std::vector<double> all;
        for (const TuioTracker::Source& source : tracker.sources()) {
            for (const QPointF& cursor : source.cursors) {
                all.push_back(cursor.x());
            }
        }
        return all;
    }

    TuioTracker tracker;
    double now = 400 * 86400.0;
};

TEST_F(Tuio, keepsSourcesApartAndHonoursAlive) {
    send(frameOf(500, 0.25, "a"));
    send(frameOf(499, 0.75, "b"));
    EXPECT_EQ(xs(), (std::vector{0.25, 0.75}));
    send(bundleOf({{"source", "a"}, {"alive"}, {"set", 1, 0.5, 0.5}, {"fseq", 501}}));
    EXPECT_EQ(xs(), std::vector{0.75});
    for (const int port : {1, 2}) {
        send(bundleOf({{"alive", 1}, {"set", 1, 0.5, 0.5}, {"fseq", 1}}), port);
    }
    EXPECT_EQ(xs().size(), 3U) << "trackers with no name are told apart by their ports";
}

TEST_F(Tuio, dropsLateFramesAndTakesRepeatsAndRestarts) {
    for (const auto& [number, x, port, wanted] :
         std::vector<std::tuple<int, double, int, double>>{{500, 0.125, 1, 0.125},
                                                           {499, 0.25, 1, 0.125},
                                                           {500, 0.25, 1, 0.25},
                                                           {-1, 0.375, 1, 0.375},
                                                           {499, 0.5, 1, 0.375},
                                                           {50, 0.5, 1, 0.5},
                                                           {1, 0.625, 2, 0.625},
                                                           {INT_MAX, 0.75, 2, 0.75},
                                                           {INT_MIN, 0.875, 2, 0.875}}) {
        send(frameOf(number, x), port);
        EXPECT_EQ(xs(), std::vector{wanted}) << number;
    }
}

TEST_F(Tuio, dropsTheCursorsOfASilentTracker) {
    send(frameOf(1, 0.25));
    tracker.expire(now + 2.9, 3);
    EXPECT_EQ(xs().size(), 1U);
    tracker.expire(now + 3, 3);
    EXPECT_TRUE(xs().empty());
}

TEST_F(Tuio, aStillHandIsBackWithTheNextFrameThatListsIt) {
    send(bundleOf({{"alive", 1, 2}, {"set", 1, 0.25, 0.5}, {"set", 2, 0.75, 0.5}, {"fseq", 50}}));
    now += 600;
    tracker.expire(now, 3);
    send(bundleOf({{"fseq", -1}}));
    EXPECT_TRUE(xs().empty());
    send(bundleOf({{"alive", 2, 3}, {"fseq", 1}}));
    EXPECT_EQ(xs(), std::vector{0.75});
    send(bundleOf({{"alive", 1, 2}, {"fseq", 2}}));
    EXPECT_EQ(xs(), std::vector{0.75}) << "what a frame has ended stays ended";
}

TEST_F(Tuio, everyProfileOfBothVersionsGivesAContact) {
    const auto expectContact = [&](const QByteArray& what, const QByteArray& bundle) {
        tracker = {};
        EXPECT_EQ(send(bundle), "") << what.constData();
        EXPECT_EQ(tracker.sources().values().value(0).cursors.value(7), QPointF(0.25, 0.75)) << what.constData();
    };
    for (const QByteArray space : {"/tuio/2D", "/tuio/25D", "/tuio/3D"}) {
        for (const QByteArray& profile : {QByteArray(space + "cur"), QByteArray(space + "blb")}) {
            expectContact(profile, bundleOf({{"alive", 7}, {"set", 7, 0.25, 0.75, 0.5, 0.0}, {"fseq", 1}}, profile));
        }
        expectContact(space, bundleOf({{"alive", 7}, {"set", 7, 1, 0.25, 0.75, 0.5}, {"fseq", 1}}, space + "obj"));
    }
    for (const QVariantList& component : QList<QVariantList>{{"/tuio2/ptr", 7, 0, 1, 0.25, 0.75, 0.0, 0.0, 0.0, 0.0},
                                                             {"/tuio2/p3d", 7, 0, 1, 0.25, 0.75, 0.5, 0.0, 0.0, -1.0},
                                                             {"/tuio2/tok", 7, 0, 1, 0.25, 0.75, 0.0},
                                                             {"/tuio2/t3d", 7, 0, 1, 0.25, 0.75, 0.5},
                                                             {"/tuio2/bnd", 7, 0.25, 0.75, 0.0, 0.5, 0.5, 0.5},
                                                             {"/tuio2/b3d", 7, 0.25, 0.75, 0.5}}) {
        expectContact(component.front().toByteArray(),
                      bundleOf({{"/tuio2/frm", 1, 0, 0, "a"}, component, {"/tuio2/sym", 7}, {"/tuio2/alv", 7}}));
    }
    expectContact("floats for ids", bundleOf({{"alive", 7.0}, {"set", 7.0, 0.25, 0.75}, {"fseq", 1.0}}));
}

TEST_F(Tuio, aCursorAndABlobWithOneIdAreOneContactAndProfilesDoNotEndEachOthers) {
    send(bundleOf({{"alive", 1}, {"set", 1, 0.25, 0.5}, {"fseq", 90}}));
    send(bundleOf({{"alive", 1, 2}, {"set", 1, 0.375, 0.5}, {"set", 2, 0.75, 0.5}, {"fseq", 5}}, "/tuio/2Dblb"));
    send(bundleOf({{"alive"}, {"fseq", 91}}, "/tuio/2Dobj"));
    EXPECT_EQ(xs(), (std::vector{0.25, 0.75}));
    send(bundleOf({{"alive"}, {"fseq", 92}}));
    EXPECT_EQ(xs(), (std::vector{0.375, 0.75}));
}

TEST_F(Tuio, version2TakesAFrameInSeveralBundlesDropsLateOnesAndLetsAPointerHover) {
    const auto frame = [](int number) { return QVariantList{"/tuio2/frm", number, 0, 0, "a"}; };
    const auto pointer = [](int id, double x, double pressure = 1) {
        return QVariantList{"/tuio2/ptr", id, 0, 0, x, 0.5, 0.0, 0.0, 0.0, pressure};
    };
    const QVariantList bounds{"/tuio2/bnd", 1, 0.125, 0.5};
    const QVariantList alive{"/tuio2/alv", 1, 2};
    send(bundleOf({frame(9), pointer(1, 0.25), bounds}));
    send(bundleOf({frame(9), pointer(2, 0.75), alive}));
    send(bundleOf({frame(8), pointer(1, 0.5)}));
    send(bundleOf({frame(10), bounds, alive}));
    EXPECT_EQ(xs(), (std::vector{0.25, 0.75}));
    send(bundleOf({frame(11), pointer(1, 0.25, -1), bounds, alive}));
    EXPECT_EQ(xs(), std::vector{0.75});
    send(bundleOf({frame(0), {"/tuio2/alv"}}));
    EXPECT_TRUE(xs().empty());
}

TEST_F(Tuio, saysWhyADatagramIsOfNoUse) {
    using ::testing::HasSubstr;
    EXPECT_EQ(send(frameOf(9, 0.5)), "");
    EXPECT_THAT(send("hello"), HasSubstr("no OSC"));
    EXPECT_THAT(send(frameOf(9, 0.5).left(22)), HasSubstr("cut short"));
    EXPECT_THAT(send(bundleOf({{"/hand/1", 0.5}})), HasSubstr("/hand/1 is no TUIO profile"));
    EXPECT_THAT(send(frameOf(8, 0.5)), HasSubstr("after a newer one"));
    EXPECT_THAT(send(frameOf(10, 640)), HasSubstr("not pixels"));
    EXPECT_THAT(send(bundleOf({{"set", 1}})), HasSubstr("lacks its id or its position"));
    const QByteArray endless = bundleOf({{"alive", 1}, {"set", 1, 0.5, 0.5}});
    send(endless);
    EXPECT_THAT(send(endless), HasSubstr("fseq"));
    EXPECT_THAT(send(bundleOf({{"set", 1, 0.5, 0.5}, {"fseq", 1}}), 5001), HasSubstr("alive"));
    const QByteArray noAlv = bundleOf({{"/tuio2/frm", 1}, {"/tuio2/ptr", 1, 0, 0, 0.5, 0.5}});
    send(noAlv);
    EXPECT_THAT(send(noAlv), HasSubstr("alv"));
}

TEST_F(Tuio, garbageAndFloodsGiveOnlyABoundedNumberOfSaneCursors) {
    for (const double x : {std::nan(""), 1e30, -HUGE_VAL}) {
        send(frameOf(1, x));
    }
    EXPECT_TRUE(xs().empty());
    std::mt19937 random(3);
    for (int i = 0; i < 20000; ++i) {
        QByteArray datagram = frameOf(i, 0.5, QString::number(i));
        datagram[static_cast<qsizetype>(random() % datagram.size())] = static_cast<char>(random());
        send(i % 2 == 0 ? datagram : datagram.left(static_cast<qsizetype>(random() % datagram.size())), i);
    }
    EXPECT_EQ(tracker.sources().size(), TuioTracker::kMostSources);
    for (const double x : xs()) {
        EXPECT_LE(std::abs(x), 20);
    }

    tracker.expire(now + 3, 3);
    QList<QVariantList> crowd{{"alive"}};
    for (int id = 0; id < 1000; ++id) {
        crowd.front().append(id);
        crowd.append(QVariantList{"set", id, 0.5, 0.5});
    }
    send(bundleOf(crowd << QVariantList{"fseq", 1}));
    EXPECT_EQ(std::ssize(xs()), TuioTracker::kMostCursors);
}

} // namespace
} // namespace gravwall
