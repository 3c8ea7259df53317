#pragma once

#include "app/core/settings/OperatorFile.h"

namespace gravwall {

/// Returns the choices that an undo wants, but leaves each picture as it is `now` where the wanted one has been
/// deleted. `returning` names the files of the state folder that the undo itself brings back.
Choices withoutDeletedPictures(Choices wanted, const Choices& now, const SettingsSources& sources,
                               const QStringList& returning = {});

} // namespace gravwall
