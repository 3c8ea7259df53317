import QtQuick
import Gravwall

// All that lies over the field: the surface that takes touches, the invitation, and the operator's screens.
Item {
    id: overlay

    // The part in which anything is drawn.
    readonly property rect covered: {
        if (pattern.active || calibration.active || App.access.open || App.access.staffed || App.access.askingPin || App.access.cleaning)
            return Qt.rect(0, 0, width, height);
        void [stage.rotation, stage.x, stage.y, space.scale]; // A binding does not follow what mapToItem reads.
        return invitation.visible ? space.mapToItem(overlay, invitation.x, invitation.y, invitation.width, invitation.height)
                                  : Qt.rect(0, 0, 0, 0);
    }

    // All that turns with display.rotation. Touches turn with it, because items get them in their own coordinates.
    Item {
        id: stage

        readonly property bool sideways: App.wall.rotation % 180 !== 0
        readonly property real shortSide: Math.min(width, height)

        anchors.centerIn: parent
        anchors.alignWhenCentered: false
        width: sideways ? overlay.height : overlay.width
        height: sideways ? overlay.width : overlay.height
        rotation: App.wall.rotation

        TouchSurface {
            anchors.fill: parent
        }

        // A sibling of the touch surface, not a child: children of one misbehave under multi-touch.
        DesignSpace {
            id: space

            width: stage.width / scale
            height: stage.height / scale
            shortSide: stage.shortSide * (stage.height > stage.width ? Theme.portraitScale : 1)

            Invitation {
                id: invitation

                visible: opacity > 0 && !pattern.active
            }

            Loader {
                anchors.fill: parent
                active: App.access.open
                sourceComponent: SettingsScreen {}
            }

            Seat {
                Loader {
                    anchors.fill: parent
                    active: App.access.staffed
                    sourceComponent: StaffScreen {}
                }

                Loader {
                    anchors.fill: parent
                    active: App.access.askingPin
                    sourceComponent: PinPrompt {}
                }
            }

            Loader {
                anchors.fill: parent
                active: App.access.cleaning
                opacity: active ? 1 : 0
                sourceComponent: CleaningNotice {}

                Behavior on opacity {
                    NumberAnimation {
                        duration: Theme.quick
                    }
                }
            }
        }
    }

    Loader {
        id: pattern

        z: -1
        active: App.canvas.patternSeconds > 0
        sourceComponent: TestPattern {}
    }

    // This space covers the whole window, because touch panels report in the window's coordinates.
    DesignSpace {
        x: -App.canvas.place.x * width * scale
        y: -App.canvas.place.y * height * scale
        width: overlay.width / App.canvas.place.width / scale
        height: overlay.height / App.canvas.place.height / scale
        shortSide: stage.shortSide

        Loader {
            id: calibration

            anchors.fill: parent
            active: App.calibrator.active
            sourceComponent: CalibrationScreen {}
        }
    }
}
