// Registers types of the rooms below with QML, so that those rooms need not depend on it.
#pragma once

#include "app/control/Access.h"
#include "app/supervisor/KioskStatus.h"
#include "app/wall/input/Calibrator.h"
#include "engine/quick/CpuParticleItem.h"
#include "engine/quick/ParticleItem.h"
#include "engine/quick/TextureCopy.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

struct ParticleItemForQml {
    Q_GADGET
    QML_FOREIGN(gravwall::ParticleItem)
    QML_NAMED_ELEMENT(GpuField)
};

struct CpuParticleItemForQml {
    Q_GADGET
    QML_FOREIGN(gravwall::CpuParticleItem)
    QML_NAMED_ELEMENT(CpuField)
};

struct TextureCopyForQml {
    Q_GADGET
    QML_FOREIGN(gravwall::TextureCopy)
    QML_NAMED_ELEMENT(TextureCopy)
};

struct AccessForQml {
    Q_GADGET
    QML_FOREIGN(gravwall::Access)
    QML_NAMED_ELEMENT(Access)
    QML_UNCREATABLE("Use App.access.")
};

struct CalibratorForQml {
    Q_GADGET
    QML_FOREIGN(gravwall::Calibrator)
    QML_NAMED_ELEMENT(Calibrator)
    QML_UNCREATABLE("Use App.calibrator.")
};

struct KioskStatusForQml {
    Q_GADGET
    QML_FOREIGN(gravwall::KioskStatus)
    QML_VALUE_TYPE(kioskStatus)
};

struct FramePercentilesForQml {
    Q_GADGET
    QML_FOREIGN(gravwall::FramePercentiles)
    QML_VALUE_TYPE(framePercentiles)
};

struct TuioCountsForQml {
    Q_GADGET
    QML_FOREIGN(gravwall::TuioCounts)
    QML_VALUE_TYPE(tuioCounts)
};

struct EventCountsForQml {
    Q_GADGET
    QML_FOREIGN(gravwall::EventCounts)
    QML_VALUE_TYPE(eventCounts)
};

} // namespace gravwall
