#pragma once

#include "app/remote/StatusReport.h"
#include "app/ui/KioskWindow.h"

namespace gravwall {

/// Owns the parts of the running wall, and wires them to one another. It ends the event loop when the wall is to end.
class KioskWiring : public QObject {
public:
    /// Throws Failure. Qt Quick must have been set up for the backend.
    KioskWiring(SettingsStore& store, Backend backend, Supervision supervision, std::optional<QSize> windowedSize);
    Q_DISABLE_COPY_MOVE(KioskWiring)
    ~KioskWiring() override;

    [[nodiscard]] Operation& operation() { return m_operation; }

private:
    void quit() const;
    void connectRemote();
    void connectOperator();
    void connectWindow();
    void applySettings();
    void tick();
    void checkHealth();
    [[nodiscard]] RemoteServers::Parts partsForServers();
    void addRoutes();

    SettingsStore& m_store;
    Backend m_backend;
    Supervision m_supervision;
    Director m_director;
    Control m_control;
    Operation m_operation;
    Calibrator m_calibrator;
    SliceEditor m_slices{m_control.editor, {}, [this] { return m_keeper.outputs(); }};
    KioskWindow m_window;
    TouchRouter m_router;
    TuioReceiver m_tuio;
    WindowKeeper m_keeper;
    DisplayPower m_power;
    HoursPrograms m_programs{{}};
    RemoteServers m_servers;
    EventOutput m_events{m_store, m_director};
    StatusReport m_report;
    QTimer m_tickTimer;
    QTimer m_healthTimer;
};

} // namespace gravwall
