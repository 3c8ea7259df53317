#pragma once

#include "engine/model/Scene.h"

#include <QString>

namespace gravwall {

inline constexpr qint64 kMaxSceneBytes = qint64{16} << 20;

/// The scene that `render` plays when it is given none.
inline const char* const kDemonstrationScene = ":/scenes/demonstration.toml";

/// Throws BadInput with the file, the line and the cause.
Scene readScene(const QString& path);
Scene parseScene(const QByteArray& bytes, const QString& name);

} // namespace gravwall
