#pragma once

#include "app/control/Access.h"
#include "app/control/Control.h"
#include "app/control/RoomLearning.h"
#include "app/wall/show/SceneryLoader.h"

namespace gravwall {

/// Keeps a running wall as its settings say, and has the verbs that change what it is doing but no setting. Each verb
/// throws BadInput with a message for the operator.
class Operation : public QObject {
    Q_OBJECT

public:
    Operation(Control& control, Director& director, Clock clock);

    /// Call several times a second.
    void tick();

    /// Keeps the wall awake or dark until the hold is ended.
    void hold(Role role, Hold hold);
    /// Keeps the wall awake until the clock next reads that time. Then the hours count again.
    void stayOpen(Role role, QTime until);
    /// Keeps the wall dark until early the next morning. It also closes the panel, which would keep the wall awake.
    void closeForToday(Role role);
    /// Ends a hold, the staff's choice, and any other preset that was chosen over the scheduled one.
    void followCalendar(Role role);
    void scatter(Role role);
    void clean(Role role, int seconds = Access::kUsualCleaningSeconds);
    void endCleaning(Role role);
    void calibrate(Role role);
    void learnRoom(Role role) { m_learning.start(role); }
    void restart(Role role);
    void quit(Role role);

    [[nodiscard]] Control& control() const { return m_control; }
    [[nodiscard]] Access& access() { return m_access; }
    [[nodiscard]] const Access& access() const { return m_access; }
    [[nodiscard]] SceneryLoader& scenery() { return m_scenery; }
    [[nodiscard]] const RoomLearning& learning() const { return m_learning; }
    /// Hold::None once the hold has run out.
    [[nodiscard]] TimedHold held() const;
    [[nodiscard]] bool followsCalendar() const;
    // These two add the scenery's and the hold's to those of Control.
    [[nodiscard]] Faults faults() const;
    [[nodiscard]] QStringList remarks() const;

signals:
    /// Emitted when the director has been given new settings or a new hold.
    void directed();
    void calibrationRequested();
    void restartRequested();
    void quitRequested();

private:
    void passOnSettings();
    void putOnHold(const TimedHold& hold);

    Control& m_control;
    Director& m_director;
    Clock m_clock;
    Access m_access;
    SceneryLoader m_scenery;
    RoomLearning m_learning{m_control.editor, m_clock};
    QStringList m_filesKept; ///< The Status page names, as remarks, what the latest import, undo or reset has kept.
};

} // namespace gravwall
