#pragma once

#include "app/core/calendar/Openness.h"

#include <QDateTime>
#include <QVariant>

namespace gravwall {

// The counts that QML reads are doubles, because its integers are too small.

struct FramePercentiles {
    Q_GADGET

public:
    GRAVWALL_FIELD(double, p50)
    GRAVWALL_FIELD(double, p95)
    GRAVWALL_FIELD(double, p99)

    bool operator==(const FramePercentiles&) const = default;
};

struct TuioCounts {
    Q_GADGET

public:
    GRAVWALL_FIELD(double, heard)
    GRAVWALL_FIELD(double, used)
    GRAVWALL_FIELD(double, refused)
    GRAVWALL_FIELD(QString, lastRefusal)

    bool operator==(const TuioCounts&) const = default;
};

struct OscCounts {
    Q_GADGET

public:
    GRAVWALL_FIELD(qint64, used)
    GRAVWALL_FIELD(qint64, refused)
    GRAVWALL_FIELD(QString, lastRefusal)

    bool operator==(const OscCounts&) const = default;
};

struct EventCounts {
    Q_GADGET

public:
    GRAVWALL_FIELD(QString, to)
    GRAVWALL_FIELD(double, sent)
    GRAVWALL_FIELD(QString, trouble)

    bool operator==(const EventCounts&) const = default;
};

struct UsageTotals {
    Q_GADGET

public:
    GRAVWALL_FIELD(qint64, visits)
    GRAVWALL_FIELD(qint64, touches)
    GRAVWALL_FIELD(double, secondsPlayed)
    GRAVWALL_FIELD(double, secondsOpen)

    bool operator==(const UsageTotals&) const = default;
};

/// How a running wall is. StatusReport fills it in, and docs/files.md explains each field. The fields' names are the
/// keys that operators' scripts read, and that the supervisor of an earlier release reads after an upgrade.
struct KioskStatus {
    Q_GADGET

public:
    GRAVWALL_FIELD(QString, host)
    GRAVWALL_FIELD(QString, version)
    GRAVWALL_FIELD(qint64, pid)
    GRAVWALL_FIELD(double, uptimeSeconds)
    GRAVWALL_FIELD(bool, supervised)
    GRAVWALL_FIELD(int, restarts)
    GRAVWALL_FIELD(QString, lastRestart)
    GRAVWALL_FIELD(bool, safeMode)

    GRAVWALL_FIELD(QString, backend)
    GRAVWALL_FIELD(QString, backendCause)
    GRAVWALL_FIELD(QString, renderer)
    GRAVWALL_FIELD(QString, graphics)
    GRAVWALL_FIELD(bool, softwareRendering)
    GRAVWALL_FIELD(int, glObjects)
    GRAVWALL_FIELD(QStringList, screens)
    GRAVWALL_FIELD(bool, displayOff)
    GRAVWALL_FIELD(bool, drawing)
    GRAVWALL_FIELD(qint64, frames)
    GRAVWALL_FIELD(double, fps)
    GRAVWALL_FIELD(gravwall::FramePercentiles, frameMs)
    GRAVWALL_FIELD(double, particles)
    GRAVWALL_FIELD(double, renderScale)
    GRAVWALL_FIELD(bool, effectsReduced)

    GRAVWALL_FIELD(QDateTime, clock)
    GRAVWALL_FIELD(QString, timeZone)
    GRAVWALL_FIELD(gravwall::Openness, openness)
    GRAVWALL_FIELD(bool, resting)
    GRAVWALL_FIELD(bool, open) ///< By the opening hours alone, whereas `openness` also heeds a hold.
    GRAVWALL_FIELD(QString, nextOpening)
    GRAVWALL_FIELD(QString, nextClosing)
    GRAVWALL_FIELD(QString, held)
    GRAVWALL_FIELD(QString, heldUntil)
    GRAVWALL_FIELD(bool, followsCalendar)

    GRAVWALL_FIELD(QStringList, touchPanels)
    GRAVWALL_FIELD(gravwall::TuioCounts, tuio)
    GRAVWALL_FIELD(qint64, contacts)
    GRAVWALL_FIELD(qint64, stuckContacts)
    GRAVWALL_FIELD(QVariantList, ignoredContacts) ///< Each is a map of x, y and why.
    GRAVWALL_FIELD(qint64, hands)
    GRAVWALL_FIELD(bool, attracting)
    GRAVWALL_FIELD(double, idleSeconds)
    GRAVWALL_FIELD(QDateTime, lastTouch)
    GRAVWALL_FIELD(gravwall::UsageTotals, sinceStart)

    GRAVWALL_FIELD(bool, settingsOpen)
    GRAVWALL_FIELD(bool, staffPageOpen)
    GRAVWALL_FIELD(bool, attended)
    GRAVWALL_FIELD(bool, cleaning)
    GRAVWALL_FIELD(bool, calibrating)
    GRAVWALL_FIELD(bool, learningRoom)
    GRAVWALL_FIELD(QString, learningNews)
    GRAVWALL_FIELD(QStringList, remoteUrls)
    GRAVWALL_FIELD(gravwall::OscCounts, osc)
    GRAVWALL_FIELD(gravwall::EventCounts, events)

    GRAVWALL_FIELD(QString, preset)
    GRAVWALL_FIELD(bool, presetScheduled)
    GRAVWALL_FIELD(QString, undoable)
    GRAVWALL_FIELD(QVariant, undoableStep) ///< A number, or invalid if there is nothing to undo.
    GRAVWALL_FIELD(bool, undoableRemotely)
    GRAVWALL_FIELD(QVariantMap, live)

    GRAVWALL_FIELD(QStringList, overridden)
    GRAVWALL_FIELD(QStringList, remarks)
    GRAVWALL_FIELD(QStringList, faults)
    GRAVWALL_FIELD(QStringList, advice)
    /// The faults of the network and of events, for the Remote page. JSON has them only among the other faults.
    QStringList networkFaults = {};
};

} // namespace gravwall
