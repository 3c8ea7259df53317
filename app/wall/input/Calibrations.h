#pragma once

#include "app/core/settings/StateFolder.h"

#include <QJsonObject>
#include <QTransform>

#include <optional>

namespace gravwall {

/// For each touch panel, the map from where it says a finger is to where the finger is. Both are in fractions of the
/// window, before any rotation. Kept in calibration.json in the state folder.
class Calibrations : public QObject {
public:
    explicit Calibrations(StateFolder& folder);

    /// The map that takes four reported points to their targets. None if no working panel could report those.
    static std::optional<QTransform> fit(const QPolygonF& reported, const QPolygonF& targets);

    /// Call whenever a panel or a tracker reports anything.
    void noteHeard(double now, const QString& panel);
    /// The panel's own; or else the one that it had under another address, unless that is in use beside it.
    [[nodiscard]] std::optional<QTransform> mapFor(const QString& panel) const;

    /// Uses a map without saving it, until keepTrial or dropTrial.
    void tryOut(const QString& panel, const QTransform& map) { m_trials.insert(panel, map); }
    void dropTrial() { m_trials.clear(); }
    void keepTrial();
    void clear();

    [[nodiscard]] QStringList panels() const { return m_panels.keys(); }
    /// Why the file could not be read, or empty.
    [[nodiscard]] const QString& fault() const { return m_fault; }

private:
    /// `first` and `last` count the calls of noteHeard. A panel that has been silent comes anew.
    struct Heard {
        qint64 first = 0;
        qint64 last = 0;
        double lastAt = 0;
    };

    [[nodiscard]] QString formerNameOf(const QString& panel) const;
    void load();
    void save();

    StateFolder& m_folder;
    QJsonObject m_panels;
    QStringList m_oldestFirst; ///< The panels whose order of calibration is known.
    QMap<QString, QTransform> m_trials;
    QMap<QString, Heard> m_heard;
    qint64 m_reports = 0;
    QString m_fault;
};

} // namespace gravwall
