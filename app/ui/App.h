#pragma once

#include "app/ui/Actions.h"
#include "app/ui/CanvasModel.h"
#include "app/ui/DrawingItem.h"
#include "app/ui/PictureList.h"
#include "app/ui/Planner.h"
#include "app/ui/PresetList.h"
#include "app/ui/RemoteModel.h"
#include "app/ui/RowsModel.h"
#include "app/ui/TodayModel.h"
#include "app/ui/Tuning.h"
#include "app/ui/UsbDrive.h"
#include "app/ui/Wall.h"
#include "app/wall/input/Calibrator.h"

#include <QQmlEngine>
#include <QTimer>

namespace gravwall {

/// All that QML knows of the program.
class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(gravwall::Wall* wall READ wall CONSTANT)
    Q_PROPERTY(gravwall::CanvasModel* canvas READ canvas CONSTANT)
    Q_PROPERTY(gravwall::Access* access READ access CONSTANT)
    Q_PROPERTY(gravwall::Actions* actions READ actions CONSTANT)
    Q_PROPERTY(gravwall::StatusModel* status READ status CONSTANT)
    Q_PROPERTY(gravwall::RemoteModel* remote READ remote CONSTANT)
    Q_PROPERTY(gravwall::TodayModel* today READ today CONSTANT)
    Q_PROPERTY(gravwall::Tuning* tuning READ tuning CONSTANT)
    Q_PROPERTY(gravwall::Planner* planner READ planner CONSTANT)
    Q_PROPERTY(gravwall::PresetList* presets READ presets CONSTANT)
    Q_PROPERTY(gravwall::PlacedItem* picture READ picture CONSTANT)
    Q_PROPERTY(gravwall::PlacedItem* obstacle READ obstacle CONSTANT)
    Q_PROPERTY(gravwall::DrawingItem* drawing READ drawing CONSTANT)
    Q_PROPERTY(gravwall::RowsModel* suns READ suns CONSTANT)
    Q_PROPERTY(gravwall::RowsModel* zones READ zones CONSTANT)
    Q_PROPERTY(gravwall::PictureList* pictures READ pictures CONSTANT)
    Q_PROPERTY(gravwall::UsbDrive* usbDrive READ usbDrive CONSTANT)
    Q_PROPERTY(gravwall::Calibrator* calibrator READ calibrator CONSTANT)

public:
    struct Parts {
        Operation& operation;
        Director& director;
        Calibrator& calibrator;
        SliceEditor& slices;
        std::function<KioskStatus()> status;
    };

    explicit App(Parts parts);

    /// Call before any QML is loaded. The App must outlive the engine.
    void offerTo(QQmlEngine& engine);
    static App* create(QQmlEngine* engine, QJSEngine* /*scripts*/);

    Q_INVOKABLE static void numberScreens();

    [[nodiscard]] Wall* wall() { return &m_wall; }
    [[nodiscard]] CanvasModel* canvas() { return &m_canvas; }
    [[nodiscard]] Access* access() const { return &m_parts.operation.access(); }
    [[nodiscard]] Actions* actions() { return &m_actions; }
    [[nodiscard]] StatusModel* status() { return &m_status; }
    [[nodiscard]] RemoteModel* remote() { return &m_remote; }
    [[nodiscard]] TodayModel* today() { return &m_today; }
    [[nodiscard]] Tuning* tuning() { return &m_tuning; }
    [[nodiscard]] Planner* planner() { return &m_planner; }
    [[nodiscard]] PresetList* presets() { return &m_presets; }
    [[nodiscard]] PlacedItem* picture() { return &m_picture; }
    [[nodiscard]] PlacedItem* obstacle() { return &m_obstacle; }
    [[nodiscard]] DrawingItem* drawing() { return &m_drawing; }
    [[nodiscard]] RowsModel* suns() { return &m_suns; }
    [[nodiscard]] RowsModel* zones() { return &m_zones; }
    [[nodiscard]] PictureList* pictures() { return &m_pictures; }
    [[nodiscard]] UsbDrive* usbDrive() { return &m_usbDrive; }
    [[nodiscard]] Calibrator* calibrator() const { return &m_parts.calibrator; }

private:
    Parts m_parts;
    Wall m_wall;
    CanvasModel m_canvas{m_parts.slices, m_parts.operation.control().store, m_parts.operation.access()};
    Actions m_actions;
    StatusModel m_status;
    RemoteModel m_remote;
    TodayModel m_today;
    Tuning m_tuning;
    Planner m_planner;
    PresetList m_presets;
    PlacedItem m_picture;
    PlacedItem m_obstacle;
    DrawingItem m_drawing;
    RowsModel m_suns;
    RowsModel m_zones{m_parts.operation, keys::kIgnoredZones};
    PictureList m_pictures;
    UsbDrive m_usbDrive;
    QTimer m_refreshTimer;
};

} // namespace gravwall
