#pragma once

#include "app/transfer/Import.h"

namespace gravwall {

/// What an import brings of an archive, worked out before anything changes.
struct ImportPlan {
    Choices choices;     ///< What will be saved.
    QStringList files;   ///< Those of the archive that are taken, by their names in the state folder.
    QStringList account; ///< For the operator: what changes, and what is left out.

    /// `with` names the parts that were asked for beyond those of a plain import.
    static ImportPlan of(const Unpacked& unpacked, const Settings& present, const QStringList& with);
};

} // namespace gravwall
