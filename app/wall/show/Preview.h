#pragma once

#include "app/wall/scenery/SceneryOrder.h"

#include <QImage>

namespace gravwall {

/// A small picture of how these settings look while two hands play. The CPU engine draws it, on the calling thread.
QImage previewOf(const Settings& settings, SceneryOrder scenery);

} // namespace gravwall
