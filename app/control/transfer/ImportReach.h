#pragma once

#include "app/control/transfer/ImportPlan.h"

namespace gravwall {

/// Takes out of the plan what the token could not do by itself: a change that `limit` refuses, a setting or a preset
/// that leads to a file outside the wall's own pictures, and a picture that would be written through a link. The plan
/// gets a remark for each. Returns the keys of the settings that it has left as they are.
QStringList keepWithinReach(ImportPlan& plan, const UnpackedArchive& unpacked, const Uses& wall,
                            const ImportPlan::Limit& limit);

} // namespace gravwall
