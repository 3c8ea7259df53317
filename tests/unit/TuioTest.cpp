#include "app/input/TuioTracker.h"

#include <QDataStream>
#include <QIODevice>
#include <QVariant>
#include <gtest/gtest.h>

#include <random>

namespace gravwall {
namespace {

QByteArray padded(const QByteArray& text) {
    return text + QByteArray(4 - text.size() % 4, '\0');
}

QByteArray bundleOf(const QList<QVariantList>& messages) {
    QByteArray bundle = padded("#bundle") + QByteArray(8, '\x7f'); // A time tag far in the future.
    QDataStream elements(&bundle, QIODevice::Append);
    for (const QVariantList& message : messages) {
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
        elements << padded("/tuio/2Dcur") + padded(types) + data; // Its length first, as OSC wants.
    }
    return bundle;
}

QByteArray frameOf(int number, double x, const QString& source = "a") {
    return bundleOf({{"source", source}, {"alive", 1}, {"set", 1, x, 0.5, 0.0, 0.0, 0.0}, {"fseq", number}});
}

class Tuio : public ::testing::Test {
protected:
    void send(const QByteArray& datagram, int port = 5000) { tracker.receive(now, {"127.0.0.1", port}, datagram); }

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
    tracker.expire(now + 2.9);
    EXPECT_EQ(xs().size(), 1U);
    tracker.expire(now + 3);
    EXPECT_TRUE(xs().empty());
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
        EXPECT_LE(std::abs(x), 1.5);
    }

    tracker.expire(now + 3);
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
